"""Quarterdeck's windows, and the files they keep."""

__version__ = "0.1.0"
__all__ = ["__version__"]
