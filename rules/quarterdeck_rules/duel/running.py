"""A campaign's duel: beginning it, playing it, and the GM's hand on its rules."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.duel.duellist import Duellist, Mark
from quarterdeck_rules.duel.effects import Modifier
from quarterdeck_rules.duel.house import DuelRules, Rewritten
from quarterdeck_rules.duel.known import objection, with_duels
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.duel.table import Cell, Weapon, usual_cell
from quarterdeck_rules.duel.wording import Names, describe, terms

P = ParamSpec("P")


def under_way(campaign: Campaign) -> Duel:
    if not campaign.duels.current:
        raise RuleError("No duel is under way.")
    return campaign.duels.current


def incumbent_of(campaign: Campaign, challenger: Duellist) -> int:
    """The defender's seat, unless it is our own captain who has thrown down the challenge."""
    return int(not (challenger.person and campaign.person(challenger.person).holds(CAPTAIN)))


def begin(campaign: Campaign, duel: Duel, *, regardless: bool = False) -> Campaign:
    """Starts a duel. `regardless` lets through someone who has no rank, or is out of the fight."""
    if current := campaign.duels.current:
        raise RuleError(f"The duel of {current.title} has to be settled first.")
    first, second = duel.duellists
    if first.key == second.key:
        raise RuleError(f"A duel takes two people, and {first.name} is named twice.")
    for seat, duellist in enumerate(duel.duellists):
        if reason := objection(duellist):
            if not regardless:
                raise RuleError(reason)
            duel = duel.with_duellist(seat, duellist.keeping(lambda mark: not mark.is_fate))
            duel = duel.told(f"{duellist.name} duels by the GM’s leave.", Source.YOURS, secret=True)
    return with_duels(campaign, current=duel).logged(f"A duel with {terms(duel)}: {duel.title}.")


def play(
    campaign: Campaign,
    move: Callable[Concatenate[Duel, DuelRules, Dice, P], Duel],
    dice: Dice,
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Campaign:
    """Make one of the moves in `bout`."""
    duel = move(under_way(campaign), campaign.rules.duels, dice, *args, **kwargs)
    return with_duels(campaign, current=duel)


def give_initiative(campaign: Campaign, seat: int) -> Campaign:
    return with_duels(campaign, current=under_way(campaign).changed(initiative=seat))


def adjust(
    campaign: Campaign, seat: int, duellist: Duellist, modifier: Modifier, reason: str
) -> Campaign:
    """New figures for a duellist, and a modifier of the GM's own unless it is nothing."""
    duel = under_way(campaign)
    if modifier.by:
        modifier = modifier.changed(who="you")
        cause = reason.strip() or "the GM’s call"
        mark = Mark(effect=modifier, source=Source.YOURS, cause=sentence_case(cause), secret=True)
        duellist = duellist.marked(mark)
        duel = duel.told(describe(modifier, Names.of(duel, seat)), Source.YOURS, cause, secret=True)
    return with_duels(campaign, current=duel.with_duellist(seat, duellist))


def call_off(campaign: Campaign) -> Campaign:
    text = f"The duel of {under_way(campaign).title} is called off, and nothing comes of it."
    return with_duels(campaign, current=None).logged(text)


def write_cell(campaign: Campaign, weapon: Weapon, row: int, cell: Cell) -> Campaign:
    """Rewrites a cell of the table.

    A cell written back to what it was is no longer the GM's own.
    """
    usual, rewritten = usual_cell(weapon, row), campaign.rules.duels.rewritten
    kept = [own for own in rewritten if (own.weapon, own.row) != (weapon, row)]
    if cell.changed(source=usual.source, ruling=usual.ruling) != usual:
        own = cell.changed(source=Source.YOURS, ruling="")
        kept.append(Rewritten(weapon=weapon, row=row, cell=own))
    return campaign.with_rules(campaign.rules.duels.changed(rewritten=kept))
