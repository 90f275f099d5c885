"""A deed's dice as the players see them: never a fuse's, nor those of anything hidden."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.moves import Play
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.miniatures.reckoning import D6Roll
from quarterdeck_rules.player_view import Throw


def public_throw(campaign: Campaign, play: Play[Campaign], stakes: str) -> Throw | None:
    """Tells of the last roll made and of the one to come, or before any, of the first."""
    rolls = [(s.question, s.answer) for s in play.steps if isinstance(s.question, D6Roll)]
    made = [(roll, total) for roll, total in rolls if roll.who and total]
    due = next((roll for roll, total in rolls if roll.who and not total), None)
    if made:
        roll, total = made[-1]
        # Of several dice, only the total is known.
        dice = (("d6", str(total) if roll.dice == 1 else None),) * roll.dice
        result = sentence_case(roll.outcomes[total - 1]) if roll.outcomes else str(total)
        then = f"Next, {due.dice}d6 for {due.label}. {_at_stake(due)}" if due else _at_stake(roll)
        return Throw(roll.who, "", roll.label, dice, result, then)
    if due:
        pick_up = f"{due.label}. Pick up {due.dice}d6"
        return Throw(due.who, "", pick_up, (("d6", None),) * due.dice, "", _at_stake(due))
    return None


def _at_stake(roll: D6Roll) -> str:
    return " · ".join(roll.odds)
