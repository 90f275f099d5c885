"""Passing time, and what is coming."""
