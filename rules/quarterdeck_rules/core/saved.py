"""The part of a campaign that one game keeps for itself."""

from collections.abc import Iterable
from typing import ClassVar, Self

from quarterdeck_rules.core.held_aboard import HeldAboard
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.pictures import Picture


class GameState(Model):
    """It says what it refers to, so that a file edited by hand can be checked as it is loaded."""

    has_chart: ClassVar[bool] = True

    def people_named(self) -> Iterable[tuple[str, str]]:
        """Pairs of where, in words, and whose id."""
        return ()

    def in_prison(self) -> frozenset[str]:
        """The ids of those who are held for trial."""
        return frozenset()

    def parted(self, group_id: str, part_id: str) -> Self:
        """Notes that some have been split off a group."""
        return self

    def pictures(self) -> Iterable[Picture]:
        """Those that it keeps for itself."""
        return ()

    def pots(self) -> Iterable[str]:
        """The ids of its own accounts in the ledger."""
        return ()


class TakesPrizes(GameState):
    """The state of a game whose crew sails one of the campaign's ships, and takes others."""

    held_aboard: HeldAboard = HeldAboard.SCENES
