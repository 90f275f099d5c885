"""A pirate company."""
