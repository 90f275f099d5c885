"""One Black and Red roll says what she carries, what she is and whose flag she flies."""

from collections.abc import Callable

from quarterdeck_rules.account.black_red import Roll
from quarterdeck_rules.account.plunder import plunder_of
from quarterdeck_rules.account.prize import Prize, Step
from quarterdeck_rules.account.steps.flow import lose, pending, settle, store
from quarterdeck_rules.account.steps.people_aboard import suggest_speaker
from quarterdeck_rules.account.tables import Lading, PrizeTable
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError, next_id
from quarterdeck_rules.core.names import ship_name
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.ship.fight.terms import Quality, Temperament
from quarterdeck_rules.ship.ship import BERTHS_A_SLOT, GUNS_A_SLOT, Ship

_FROM_THE_TABLE = (
    "roll",
    "ship",
    "flag",
    "cargo",
    "value",
    "lading",
    "hands",
    "quality",
    "temperament",
)
_SPARE_HANDS = 4


def read_table(campaign: Campaign, key: str, name: str, roll: Roll) -> Prize:
    table = campaign.rules.account.prizes
    sail = table.sails[roll.red - 1]
    ship, warlike = Ship.launch(key, name, sail.type, sail.scale), sail.lading is Lading.PLAIN
    prize = Prize(
        id=key,
        ship=ship,
        hands=ship.light_crew if warlike else ship.skeleton_crew + _SPARE_HANDS,
        quality=Quality.SEASONED if warlike else Quality.GREEN,
        temperament=Temperament.WARSHIP if warlike else Temperament.MERCHANT,
        roll=roll,
        flag=sail.flag,
        cargo=table.cargoes[roll.black - 1],
        value=roll.black,
        lading=sail.lading,
    )
    return fitted_for_cargo(prize)


def fitted_for_cargo(prize: Prize) -> Prize:
    """Pays for her slots beyond the usual in guns and berths, as far as she has them to give.

    House: they go by turns, and berths first.
    """
    ship = prize.ship.changed(gun_slots=0, berth_slots=0)
    for _ in range(prize.laden_slots - ship.slots):
        has_guns = ship.guns >= GUNS_A_SLOT
        has_berths = ship.berths - BERTHS_A_SLOT >= ship.skeleton_crew
        if has_berths and (ship.berth_slots >= ship.gun_slots or not has_guns):
            ship = ship.refitted(berth_slots=-1)
        elif has_guns:
            ship = ship.refitted(gun_slots=-1)
    return prize.changed(ship=ship)


def sight_a_sail(campaign: Campaign, dice: Dice) -> Campaign:
    """Roll a new prize, and add her after the others."""
    prizes, roll = campaign.account.prizes, Roll.thrown(dice)
    taken = {each.name for each in campaign.ships} | {each.name for each in prizes}
    prize = read_table(campaign, next_id("prize", prizes), ship_name(dice, taken), roll)
    return store(campaign, prize.changed(speaker=suggest_speaker(dice)))


def describe(campaign: Campaign, prize: Prize) -> Campaign:
    """Take the GM's changes to her, so long as no step that is settled went by what they change."""
    before = campaign.account.prize(prize.id)
    if before.outcome(Step.SEARCH) and plunder_of(prize).total != plunder_of(before).total:
        raise RuleError(f"Her Plunder has been counted. Reopen {Step.SEARCH} to change it.")
    if (prize.laden_slots, prize.ship.scale) != (before.laden_slots, before.ship.scale):
        prize = fitted_for_cargo(prize)
    if prize.crew_sent and prize.ship != before.ship:
        raise RuleError("She sails with us now, so change her on her own sheet.")
    if prize.held_aboard != before.held_aboard:
        if before.motion:
            raise RuleError(f"Reopen {Step.PEOPLE} to change how many were held.")
        prize = prize.changed(settled=[s for s in prize.settled if s.step is not Step.PEOPLE])
    return store(campaign, prize)


def read_again(campaign: Campaign, prize_id: str, roll: Roll) -> Campaign:
    """Read her from the table by another roll. All that it does not give stays as it was."""
    prize = pending(campaign, prize_id, Step.SIGHTING)
    read = read_table(campaign, prize_id, prize.name, roll)
    prize = prize.changed(**{key: getattr(read, key) for key in _FROM_THE_TABLE})
    return store(campaign, fitted_for_cargo(prize))


def whose_table(campaign: Campaign) -> Source:
    return campaign.rules.account.source("prizes")


def explain_roll(campaign: Campaign, prize: Prize) -> list[Line]:
    """A line for each die. Where she is not as the table has her, its source is the GM."""
    read, roll = read_table(campaign, prize.id, prize.name, prize.roll), prize.roll

    def line(label: str, words: Callable[[Prize], str], secret: bool) -> Line:
        amount = words(prize)
        source = whose_table(campaign) if amount == words(read) else Source.YOURS
        return Line(label=label, amount=amount, source=source, secret=secret, topic=Topic.SIGHTING)

    return [
        line(f"Black {roll.black}", lambda her: her.cargo, secret=True),
        line(
            f"Red {roll.red}",
            lambda her: f"{her.description}, Scale {figure(her.ship.scale)}",
            secret=False,
        ),
    ]


def give_chase(campaign: Campaign, prize_id: str) -> Campaign:
    prize = pending(campaign, prize_id, Step.SIGHTING)
    lines = explain_roll(campaign, prize)
    campaign = settle(campaign, prize, Step.SIGHTING, prize.description, lines)
    return campaign.logged(f"A sail is sighted: the {prize.name}, {prize.description}.", lines)


def let_her_go(campaign: Campaign, prize_id: str) -> Campaign:
    prize = pending(campaign, prize_id, Step.FIGHT)
    if prize.our_hurt or prize.fight.ending:
        raise RuleError("There has been a fight. End it, by hand if need be, to let her go.")
    step = Step.FIGHT if prize.outcome(Step.SIGHTING) else Step.SIGHTING
    text = f"The {prize.name} is let go."
    return lose(campaign, prize, step, "Let go").logged(text, secret=not prize.revealed)


def set_table(campaign: Campaign, table: PrizeTable) -> Campaign:
    """Change the prize table, and read from it any new prize that the GM has not edited."""
    after = campaign.with_rules(campaign.rules.account.changed(prizes=table))
    for prize in campaign.account.prizes:
        if not prize.settled and _is_as_read(campaign, prize):
            after = read_again(after, prize.id, prize.roll)
    return after


def _is_as_read(campaign: Campaign, prize: Prize) -> bool:
    # A merchant of an older save has yet to pay for her slots.
    return read_again(campaign, prize.id, prize.roll) == store(campaign, fitted_for_cargo(prize))
