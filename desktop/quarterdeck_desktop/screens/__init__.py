"""A file or folder for each screen."""
