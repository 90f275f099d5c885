"""The sea fight, as the Company plays it."""
