"""The games' rules as pure functions over frozen values: no windows, files, clock or luck."""

__all__: list[str] = []
