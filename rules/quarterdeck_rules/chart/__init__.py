"""The sea: where things are on it, and the way from one to another."""
