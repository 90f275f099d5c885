"""Handouts. Like the players' screen, they are made from scenes and can reach nothing else."""
