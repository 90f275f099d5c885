"""Names, pardons and trials; and the world ashore."""
