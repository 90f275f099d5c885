"""Rewards, pardons, commissions and trials."""
