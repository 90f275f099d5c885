"""The type of a table of documents, apart so that naming it loads no printing code."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from quarterdeck_rules.player_view import Scene

if TYPE_CHECKING:
    from quarterdeck_desktop.paper.page_writer import PageWriter

Documents = Mapping[type[Scene], Callable[["PageWriter", Any], None]]
"""For each kind of scene, the function that sets it on paper."""
