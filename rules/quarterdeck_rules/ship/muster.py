"""Who is aboard, against how many she needs and how many she can carry."""

from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted, listed
from quarterdeck_rules.ship.ship import Ship


class Muster(Record):
    sailors: int
    landsmen: int = 0
    passengers: int = 0

    @property
    def working(self) -> int:
        return self.sailors + self.landsmen

    @property
    def souls(self) -> int:
        return self.working + self.passengers

    def __str__(self) -> str:
        kinds = [counted(self.sailors, "sailor")]
        if self.landsmen:
            kinds.append(counted(self.landsmen, "landsman", "landsmen"))
        if self.passengers:
            kinds.append(counted(self.passengers, "passenger"))
        return listed(kinds)


class Verdict(Record):
    text: str
    sound: bool


def verdict(ship: Ship, muster: Muster, laid_up: int = 0) -> Verdict:
    """Says whether a ship has hands enough.

    Only sailors make a skeleton crew; anyone who works, and is not laid up, can fight her.
    """
    faults = []
    if (short := ship.skeleton_crew - muster.sailors) > 0:
        faults.append(f"Cannot sail: {counted(short, 'sailor')} short")
    elif (short := ship.light_crew - muster.working + laid_up) > 0:
        why = f", with {laid_up:,} laid up" if laid_up else ""
        faults.append(f"Can sail, but {counted(short, 'hand')} short of fighting{why}")
    if (over := muster.souls - ship.berths) > 0:
        faults.append(f"Overcrowded by {over}")
    return Verdict(". ".join(faults) or "Fit to fight", sound=not faults)
