"""Leaving a module unread until it is wanted. Most are not needed for the launch."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazy(module: str, name: str) -> Callable[..., Any]:
    """A function or class. A module that begins with a dot is in this package."""
    return lambda *args: getattr(import_module(module, __package__), name)(*args)
