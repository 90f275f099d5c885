"""On the Account."""

__all__: list[str] = []
