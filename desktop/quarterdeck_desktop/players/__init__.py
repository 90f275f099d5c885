"""The second screen. It is handed a player view, and can reach nothing else."""
