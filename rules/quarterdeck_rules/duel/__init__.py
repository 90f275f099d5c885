"""Duels with sword or pistol, on a d100 table."""

__all__: list[str] = []
