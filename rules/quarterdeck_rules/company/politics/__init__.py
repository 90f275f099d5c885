"""Votes, breaches and who commands."""
