"""Quarterdeck's windows, and the files they keep."""

__version__ = "0.2.0"
__all__ = ["__version__"]
