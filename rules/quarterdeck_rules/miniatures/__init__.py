"""The miniatures aid."""

__all__: list[str] = []
