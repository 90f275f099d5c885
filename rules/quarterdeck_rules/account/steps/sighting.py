"""One Black and Red roll says what she carries, what she is and whose flag she flies."""

from quarterdeck_rules.account.black_red import Roll
from quarterdeck_rules.account.plunder import plunder_of
from quarterdeck_rules.account.prize import Prize, Step
from quarterdeck_rules.account.steps.flow import lose, pending, settle, store
from quarterdeck_rules.account.steps.people_aboard import suggest_speaker
from quarterdeck_rules.account.tables import PrizeTable, tables
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError, next_id
from quarterdeck_rules.core.names import ship_name
from quarterdeck_rules.core.words import figure
from quarterdeck_rules.ship.ship import Ship


def read_table(campaign: Campaign, key: str, name: str, roll: Roll) -> Prize:
    table = campaign.account.prize_table
    sail = table.sails[roll.red - 1]
    return Prize(
        id=key,
        ship=Ship.launch(key, name, sail.type, sail.scale),
        roll=roll,
        flag=sail.flag,
        cargo=table.cargoes[roll.black - 1],
        value=roll.black,
        lading=sail.lading,
    )


def sight_a_sail(campaign: Campaign, dice: Dice) -> Campaign:
    """The new prize is the last of `prizes`."""
    prizes, roll = campaign.account.prizes, Roll.thrown(dice)
    taken = {each.name for each in campaign.ships} | {each.name for each in prizes}
    prize = read_table(campaign, next_id("prize", prizes), ship_name(dice, taken), roll)
    return store(campaign, prize.changed(speaker=suggest_speaker(dice)))


def describe(campaign: Campaign, prize: Prize) -> Campaign:
    """Take the GM's changes to her, so long as no step that is settled went by what they change."""
    before = campaign.account.prize(prize.id)
    if before.outcome(Step.SEARCH) and plunder_of(prize).total != plunder_of(before).total:
        raise RuleError(f"Her Plunder has been counted. Reopen {Step.SEARCH} to change it.")
    if prize.held_aboard != before.held_aboard:
        if before.motion:
            raise RuleError(f"Reopen {Step.PEOPLE} to change how many were held.")
        prize = prize.changed(settled=[s for s in prize.settled if s.step is not Step.PEOPLE])
    return store(campaign, prize)


def give_chase(campaign: Campaign, prize_id: str) -> Campaign:
    prize = pending(campaign, prize_id, Step.SIGHTING)
    source = Source.YOURS if campaign.account.own_table else Source.HOUSE
    she_is = f"{prize.description}, Scale {figure(prize.ship.scale)}"
    lines = [
        Line(label=f"Black {prize.roll.black}", amount=prize.cargo, source=source, secret=True),
        Line(label=f"Red {prize.roll.red}", amount=she_is, source=source),
    ]
    campaign = settle(campaign, prize, Step.SIGHTING, prize.description, lines)
    return campaign.logged(f"A sail is sighted: the {prize.name}, {prize.description}.", lines)


def let_her_go(campaign: Campaign, prize_id: str) -> Campaign:
    prize = pending(campaign, prize_id, Step.FIGHT)
    step = Step.FIGHT if prize.outcome(Step.SIGHTING) else Step.SIGHTING
    text = f"The {prize.name} is let go."
    return lose(campaign, prize, step, "Let go").logged(text, secret=not prize.revealed)


def set_table(campaign: Campaign, table: PrizeTable) -> Campaign:
    return campaign.with_game(own_table=None if table == tables().prizes else table)
