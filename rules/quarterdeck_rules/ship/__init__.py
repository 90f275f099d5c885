"""The ship sheet that the Company and On the Account both sail with."""

__all__: list[str] = []
