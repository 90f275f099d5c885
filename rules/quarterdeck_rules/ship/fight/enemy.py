"""Fitting out a ship to fight us."""

from fractions import Fraction
from math import ceil

from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.ship.navy import Warship
from quarterdeck_rules.ship.ship import GUNS_A_SLOT, Ship
from quarterdeck_rules.ship.tables import Location


def armed(ship: Ship, guns: int) -> Ship:
    """Gives her exactly so many working guns. They come by the slot, so some may be dismounted."""
    if guns == ship.left(Location.GUNS):
        return ship
    if guns > (most := ship.guns + GUNS_A_SLOT * ship.free_slots):
        raise RuleError(f"At her Scale she has room for {most} guns at most.")
    refitted = ship.changed(gun_slots=ship.gun_slots + ceil((guns - ship.guns) / GUNS_A_SLOT))
    return refitted.changed(guns_damage=refitted.guns - guns)


def launch_warship(key: str, name: str, figures: Warship) -> Ship:
    ship = Ship.launch(key, name, figures.type, Fraction(figures.scale))
    return armed(ship.changed(speed=figures.speed), figures.guns)
