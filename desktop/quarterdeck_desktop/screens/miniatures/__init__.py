"""The miniatures aid."""
