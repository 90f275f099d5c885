"""The duel table, and the runner beside it."""
