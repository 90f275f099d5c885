"""The articles editor."""
