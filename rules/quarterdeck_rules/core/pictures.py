"""The GM's own maps and portraits."""

from typing import Annotated

from pydantic import Field

from quarterdeck_rules.core.model import Model, Name

MOST_ZOOM = 600

PictureFile = Annotated[str, Field(pattern=r"^[0-9a-f]{16}\.[a-z]{3,4}$")]
"""In the `pictures` folder beside the campaign. It is named by its content, and is no path."""


class Picture(Model):
    name: Name
    file: PictureFile


class Portrait(Model):
    """A picture, and the square of it that a medallion shows. Figures are in the hundred."""

    file: PictureFile
    x: int = Field(default=50, ge=0, le=100)
    """How far the square has slid across the room that it has."""
    y: int = Field(default=25, ge=0, le=100)
    zoom: int = Field(default=100, ge=100, le=MOST_ZOOM)
