"""What the players may see of a duel.

Never a rank, a row, the GM's own modifiers or the figure a check was made against, since each
gives away an enemy's statistics; and nothing of a killing blow until it is known whether it
kills.
"""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.duel.duellist import Duellist
from quarterdeck_rules.duel.matchup import LEAST_EDGE
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.duel.table import ROWS, Weapon
from quarterdeck_rules.duel.view import DuelScene, Fighter
from quarterdeck_rules.duel.wording import Names, condition, describe, outcome, terms
from quarterdeck_rules.player_view import TableScene


def duel_scene(campaign: Campaign) -> DuelScene | None:
    duel = campaign.duels.current
    if not duel or not campaign.extras.duels:
        return None
    number = len(duel.rounds)
    blow = duel.rounds[-1].text if duel.rounds else "They take their places."
    results = [b.text for b in duel.beats if b.round == number and not (b.for_crews or b.secret)]
    if duel.finished:
        results = [text for text in results if text not in _fates(duel)]
    if _hangs_in_the_balance(duel):
        blow, results = "A terrible blow. Everyone holds their breath.", []
    return DuelScene(
        terms=terms(duel),
        pistols=duel.weapon is Weapon.PISTOL,
        fighters=tuple(
            Fighter(each.name, _looks(each), each.rounds_lost, won=seat == duel.winner)
            for seat, each in enumerate(duel.duellists)
        ),
        heading=f"Round {number}" if number else "A duel",
        blow=blow,
        results=tuple(results),
        outcome=outcome(duel) if duel.finished else "",
    )


def _fates(duel: Duel) -> set[str]:
    """Words each duellist's fate as the story did, since the outcome tells it too."""
    return {
        describe(mark.effect, Names(each.name, each.name))
        for each in duel.duellists
        for mark in each.marks
        if mark.is_fate
    }


def _looks(duellist: Duellist) -> str:
    return condition(duellist.keeping(lambda mark: not mark.secret))


def _hangs_in_the_balance(duel: Duel) -> bool:
    return bool(duel.rounds and duel.rounds[-1].deadly and duel.agenda and not duel.decided)


def duel_table(campaign: Campaign, weapon: Weapon) -> TableScene:
    cells = ((row, campaign.rules.duels.cell(weapon, row)) for row in ROWS)
    names = {"you": "the favourite", "foe": "the underdog"}
    return TableScene(
        title=f"Duels with {weapon.plural}",
        about="Roll a d100, and add the favourite’s bonus less the underdog’s. "
        f"House: 1 to {LEAST_EDGE - 1} counts as {LEAST_EDGE}.",
        headings=("Row", "Result", "Rule"),
        rows=tuple((str(row), _told(cell.text, names), cell.source) for row, cell in cells),
    )


def _told(text: str, names: dict[str, str]) -> str:
    for key, name in names.items():
        text = text.replace(f"{{{key}}}", name)
    return ". ".join(sentence[:1].upper() + sentence[1:] for sentence in text.split(". "))
