"""The fonts, icons, name lists and samples that ship with Quarterdeck."""

from pathlib import Path

__all__ = ["FOLDER"]

FOLDER = Path(__file__).parent
