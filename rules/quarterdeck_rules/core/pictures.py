"""The GM's own maps and portraits."""

from pydantic import Field

from quarterdeck_rules.core.model import Model, Name


class Picture(Model):
    name: Name
    file: str = Field(pattern=r"^[0-9a-f]{16}\.[a-z]{3,4}$")
    """In the `pictures` folder beside the campaign. It is named by its content, and is no path."""
