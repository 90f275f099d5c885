"""Freeport Squad."""

__all__: list[str] = []
