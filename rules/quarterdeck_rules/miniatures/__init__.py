"""House rules for Pieces of Eight sea fights. The wargame's own results are taken as typed."""

__all__: list[str] = []
