"""The screens of Freeport Squad."""
