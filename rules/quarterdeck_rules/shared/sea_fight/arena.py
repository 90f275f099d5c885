"""What a game supplies to a sea fight, and how a fight is read from a campaign."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.shared.prize_flow import Flow, P
from quarterdeck_rules.ship.fight.battle import Battle, Side
from quarterdeck_rules.ship.fight.house import SeaRules
from quarterdeck_rules.ship.fight.orders import Command
from quarterdeck_rules.ship.fight.records import Shown
from quarterdeck_rules.ship.fight.tasks import Task, Throw
from quarterdeck_rules.ship.fight.terms import Mark, Quality
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.ship import Ship


class Thrown(Record):
    """A task as it was rolled or typed, with a game's own dice."""

    throw: Throw
    shown: Shown
    lines: tuple[Line, ...]
    roller: str = ""
    """The id of whoever rolled, if it was one person."""


class Footing(Record):
    """How the rest of a game's rules leave our side, as a fight finds it."""

    speed: int
    infamy: int
    hurt: int
    """In this fight."""
    quality: Quality = Quality.SEASONED
    laid_up: int = 0
    """Aboard, from before it."""
    no_quarter: bool = False
    hove_down: bool = False


class Arena(ABC, Generic[P]):
    flow: Flow[P, Any]

    @abstractmethod
    def rules(self, campaign: Campaign) -> SeaRules: ...

    @abstractmethod
    def footing(self, campaign: Campaign, prize: P) -> Footing: ...

    @abstractmethod
    def chances(self, campaign: Campaign, prize: P, task: Task) -> Mapping[Throw, int]:
        """Counts the ways in which the dice can fall, if whoever is suggested rolls them."""

    @abstractmethod
    def roller(self, campaign: Campaign, prize: P, task: Task) -> str:
        """Names whoever is suggested for one of our rolls."""

    @abstractmethod
    def throw(self, campaign: Campaign, prize: P, task: Task, dice: Dice) -> Thrown: ...

    @abstractmethod
    def hurt_hands(self, campaign: Campaign, prize_id: str, count: int, dice: Dice) -> Campaign:
        """Lists so many of ours as hurt. Nothing befalls them until the fight is over."""

    @abstractmethod
    def lose_a_slot(self, campaign: Campaign, ship_id: str, dice: Dice) -> Campaign: ...

    @abstractmethod
    def unladen(self, campaign: Campaign, ship: Ship) -> P:
        """Makes a prize of a ship that carries nothing but her own stores. She has its id."""

    def after_round(
        self, campaign: Campaign, prize_id: str, command: Command, first: Thrown | None, dice: Dice
    ) -> Campaign:
        """Adds whatever else the game makes of a round that has just been recorded."""
        return campaign

    def amend(self, campaign: Campaign, prize_id: str, /, **changes: object) -> Campaign:
        """Changes the record of a prize's fight."""
        fight = self.flow.prize(campaign, prize_id).fight
        return self.flow.amend(campaign, prize_id, fight=fight.changed(**changes))

    def hands(self, campaign: Campaign, prize: P) -> int:
        """Counts those aboard who were fit to fight when it began."""
        if prize.fight.hands is not None:
            return min(prize.fight.hands, campaign.hands_at_liberty)
        working = muster(campaign, our_ship(campaign, prize)).working
        return max(0, working - self.footing(campaign, prize).laid_up)

    def battle(self, campaign: Campaign, prize: P) -> Battle:
        rules, fight, footing = self.rules(campaign), prize.fight, self.footing(campaign, prize)
        ship, hands = our_ship(campaign, prize), self.hands(campaign, prize)
        gap = rules.chase.opening_gap if fight.gap is None else fight.gap
        return Battle(
            rules=rules,
            us=Side.of(ship, footing.speed, footing.quality, hands, footing.hurt),
            her=Side.of(prize.battered, prize.ship.speed, prize.quality, prize.hands, prize.fallen),
            temperament=prize.temperament,
            gap=min(gap, rules.chase.escapes_at),
            infamy=footing.infamy,
            no_quarter=footing.no_quarter,
            marks={*fight.marks, *([Mark.HOVE_DOWN] if footing.hove_down else [])},
            round=fight.round,
            won=fight.won,
            lost=fight.lost,
            repairs=fight.repairs,
            ending=fight.ending,
        )


def our_ship(campaign: Campaign, prize: AnyPrize) -> Ship:
    """Gives the ship that fights. The flagship stands in for one that has been parted with."""
    return next((ship for ship in campaign.fleet if ship.id == prize.fight.ship), campaign.flagship)


def aboard(campaign: Campaign, prize: AnyPrize) -> list[Person]:
    """Lists the named people who are in the fight."""
    return [person for person in campaign.named_at_liberty if person.id not in prize.fight.absent]


def at_the_post(campaign: Campaign, prize: AnyPrize, skill: str) -> Person | None:
    """Finds who supplies a skill to the ship, or else one aboard who does so to the flagship."""
    people = {person.id: person for person in aboard(campaign, prize)}
    posted = (ship.supplier(skill) for ship in (our_ship(campaign, prize), campaign.flagship))
    return next((people[key] for key in posted if key in people), None)
