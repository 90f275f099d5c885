"""The sea fight, as On the Account plays it."""
