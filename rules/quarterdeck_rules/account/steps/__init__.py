"""The steps of a prize."""
