"""The GM's notebook: its pages, the links between them, and its folder of Markdown."""
