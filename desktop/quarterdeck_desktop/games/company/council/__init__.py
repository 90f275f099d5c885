"""The Company in council: votes, breaches and who commands."""
