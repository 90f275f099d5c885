"""A folder for each game: its plug-in, screens, painters, documents and self-test."""
