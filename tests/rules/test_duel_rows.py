"""Every written cell, down every branch. Nancy has the edge, and Polly is the foe."""

# ruff: noqa: E501

from typing import NamedTuple

import pytest

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.duel.effects import Modifier, Slow, State
from quarterdeck_rules.duel.questions import question
from quarterdeck_rules.duel.table import ROWS, Side, Weapon, usual_cell
from tests.support.duelling import USUAL, duel_of, on_row, play, said

PASS, FAIL = 50, 51
YES = ROOM = MERCY = SPARE = STAY = True
NO = BLOCKED = KILL = LEAVE = False


class Case(NamedTuple):
    cell: str
    moves: list
    nancy: str = ""
    polly: str = ""
    told: str = ""
    """Sentences, or parts of them, divided by bars."""
    spares: int = 0
    at_sea: bool = False


# fmt: off
CASES = [
    Case("S1", [PASS], "incapacitated combat"),
    Case("S1", [FAIL], "dead"),
    Case("S2", [PASS], "incapacitated combat", told="Nancy’s crew within 4″ surrender.|Nancy’s crew in command radius (6″) check morale. On a failure: They surrender."),
    Case("S2", [FAIL, KILL], "dead"),
    Case("S2", [FAIL, SPARE, 50], "incapacitated combat", told="Polly turns the blade"),
    Case("S2", [FAIL, SPARE, 51], "dead"),
    Case("S3", [PASS], "off arm combat; -20 all combat"),
    Case("S3", [FAIL, MERCY], "off arm combat; -20 all combat; surrendered"),
    Case("S4", [], "body combat; x3/4 combat; -10 all combat"),
    Case("S5", [MERCY], "at mercy", told="Nancy’s crew in command radius (6″) check morale."),
    Case("S6", [MERCY], "at mercy"),
    Case("S6", [KILL], "at mercy; dead"),
    Case("S7", [YES], "mortal combat; incapacitated combat", told="Does a surgeon attend Nancy?"),
    Case("S7", [NO], "mortal combat; incapacitated combat; dead"),
    Case("S8", [], "fled; crew -10 morale combat; deposed permanent"),
    Case("S8", [], "overboard; crew -10 morale combat; deposed permanent", at_sea=True),
    Case("S10", [ROOM], "prone next; -10 duel next", told="Nancy gives 3″."),
    Case("S10", [BLOCKED], "prone next; -30 all next"),
    Case("S13", [], told="Nancy loses the weapon for good.|Nancy draws a spare.", spares=1),
    Case("S13", [MERCY], "at mercy"),
    Case("S16", [MERCY], "at mercy"),
    Case("S20", [], "-30 all", told="Nancy’s crew within 6″ check morale."),
    Case("S26", [ROOM, STAY], "face combat; -10 all combat", "prone next", "end 2″ apart|Nancy gives 6″."),
    Case("S26", [BLOCKED, LEAVE], "face combat; -10 all combat; -15 all next; withdrawn", "prone next"),
    Case("S30", [], "incapacitated combat"),
    Case("S34", [ROOM], "prone next; -50 all next", told="Nancy gives 2″."),
    Case("S34", [BLOCKED], "prone next; -15 all next; -50 all next"),
    Case("S37", [], "weapon arm combat; -30 all combat"),
    Case("S41", [ROOM, ROOM], told="Polly gives 3″. Nancy gives 2″."),
    Case("S41", [BLOCKED, ROOM], "", "-15 all next"),
    Case("S44", [YES], "-50 all next", told="are driven 3″ toward Nancy’s crew.|The nearest of Nancy’s crew is stunned for 1 round."),
    Case("S44", [NO]),
    Case("S50", [PASS, ROOM], told="Nancy gives 3″."),
    Case("S50", [PASS, BLOCKED], "-20 all next"),
    Case("S50", [FAIL, MERCY], "surrendered"),
    Case("S51", [PASS], "", "-5 all"),
    Case("S51", [FAIL, MERCY], "", "surrendered"),
    Case("S53", [ROOM], "", "-20 all next", "Polly gives 2″."),
    Case("S54", [ROOM], "", "-15 all next", "Nancy gives 2″."),
    Case("S56", [STAY], "", "-25 all next", "Polly is driven 6″ wherever Nancy likes."),
    Case("S56", [LEAVE], "withdrawn"),
    Case("S57", [], "", "ankle combat; -15 all combat; x3/4 combat"),
    Case("S60", [PASS]),
    Case("S60", [FAIL, YES], "skips a turn 1", "incapacitated 2; bound"),
    Case("S60", [FAIL, NO], "", "incapacitated 2; bound"),
    Case("S66", [ROOM], "left arm combat; x3/4 combat; -10 sword combat", "minor combat", "Nancy gives 2″."),
    Case("S66", [BLOCKED], "left arm combat; x3/4 combat; -10 sword combat; -10 all next", "minor combat"),
    Case("S68", [], "crew spectating", "-40 all; crew spectating", "Both crews within 6″ stop to watch."),
    Case("S75", [PASS], "", "-10 all next", "Polly drops the weapon."),
    Case("S75", [FAIL, MERCY], "", "at mercy"),
    Case("S76", [PASS], "", "incapacitated combat", "The nearest of Polly’s crew is stunned for 1 round.|The rest of Polly’s crew within 3″ check morale. On a failure: They leave the crew for good."),
    Case("S76", [FAIL, KILL], "", "dead", "On a failure: They jump overboard.", at_sea=True),
    Case("S76", [FAIL, SPARE, 95], "", "incapacitated combat"),
    Case("S79", [PASS, ROOM], "minor combat", "minor combat; x9/10 combat", "Nancy gives 2″."),
    Case("S79", [FAIL, MERCY], "minor combat", "minor combat; x9/10 combat; surrendered"),
    Case("S84", [PASS], "", "x3/4 next; -10 duel next"),
    Case("S84", [FAIL, MERCY], "", "at mercy"),
    Case("S93", [], told="Polly is driven 3″ wherever Nancy likes.|The nearest of Polly’s crew within 6″ is stunned for 1 round."),
    Case("S96", [], "", "prone next; -35 all", "Polly drops the weapon. Polly draws a spare.|Polly’s crew within 3″ check morale.", spares=1),
    Case("S96", [MERCY], "", "prone next; at mercy"),
    Case("S115", [NO], told="Nancy and Polly end 5″ apart."),
    Case("S115", [YES, YES, STAY]),
    Case("S115", [YES, YES, LEAVE], "withdrawn", "withdrawn"),
    Case("S115", [YES, NO, 50]),
    Case("S115", [YES, NO, 51, NO], "", "withdrawn"),
    Case("S165", [KILL], "crew 5 all next", "dead", "The three nearest of Polly’s crew check morale."),
    Case("S165", [SPARE, 95], "crew 5 all next", "incapacitated combat"),
    Case("S165", [SPARE, 96], "crew 5 all next", "dead"),
    Case("P1", [PASS], "hand disabled combat", told="loses the weapon for good", spares=1),
    Case("P1", [FAIL, MERCY], "hand lost permanent; at mercy"),
    Case("P1", [PASS, MERCY, YES, PASS], "at mercy", told="Nancy is mended."),
    Case("P5", [], "stomach combat; incapacitated combat"),
    Case("P26", [ROOM], "body combat; avoids the foe combat; x4/5 combat; -15 all combat; withdrawn", told="Nancy gives 6″."),
    Case("P50", [], "-10 all next", told="Nancy drops the weapon.", spares=1),
    Case("P50", [], "skips a turn 1; -40 all next"),
    Case("P60", [], "", "foot combat; skips a turn 1; x1/2 combat"),
    Case("P66", [ROOM], "left arm combat; x3/4 combat; -10 pistol combat", "minor combat", "Nancy gives 2″."),
    Case("P66", [BLOCKED], "left arm combat; x3/4 combat; -10 pistol combat; -20 all next", "minor combat"),
    Case("P165", [], "", "dead", "The senior officer of Polly’s crew|On a pass: Next round: They flee.|On a failure: All under that officer within 6″ surrender."),
]
# fmt: on
WEAPONS = {"S": Weapon.SWORD, "P": Weapon.PISTOL}


def in_short(duellist):
    """What lasts for the duel says nothing of how long."""
    words = []
    for mark in duellist.marks:
        match effect := mark.effect:
            case Modifier():
                what = f"{effect.by} {effect.scope}"
            case Slow():
                what = f"x{effect.to}"
            case State():
                what = effect.state
            case _:
                what = effect.site
        words.append(f"{'crew ' * mark.on_crew}{what} {effect.lasts}".removesuffix(" duel"))
    return "; ".join(words)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.cell)
def test_a_written_cell_has_its_effects(case):
    duel = duel_of(weapon=WEAPONS[case.cell[0]], spares=case.spares, at_sea=case.at_sea)
    duel = play(duel, on_row(int(case.cell[1:])), *case.moves)
    assert question(duel, USUAL) is None
    assert [in_short(each) for each in duel.duellists] == [case.nancy, case.polly]
    for words in case.told.split("|"):
        assert words in said(duel)


def test_every_written_cell_has_a_case():
    written = {f"{w[0]}{row}" for w in Weapon for row in ROWS if usual_cell(w, row).effects}
    assert written == {case.cell for case in CASES}
    assert [sum(cell[0] == letter for cell in written) for letter in "SP"] == [35, 7]


def test_whom_the_written_rows_favour():
    yours = {51, 53, 54, 56, 57, 60, 68, 75, 76, 79, 84, 93, 96, 165}
    for name in {case.cell for case in CASES}:
        row = int(name[1:])
        side = Side.YOU if row in yours else Side.DRAW if row in (41, 115) else Side.FOE
        assert usual_cell(WEAPONS[name[0]], row).favours is side


def test_the_unwritten_rows_are_counted_as_the_book_leaves_them():
    plain = [usual_cell(Weapon.SWORD, row) for row in ROWS]
    plain = [(cell.source, cell.favours) for cell in plain if not cell.effects]
    assert plain.count((Source.BOOK, Side.FOE)) == 31
    assert plain.count((Source.HOUSE, Side.FOE)) == 4
    assert plain.count((Source.HOUSE, Side.YOU)) == 95
    pistols = {row: usual_cell(Weapon.PISTOL, row) for row in ROWS}
    empty = {row: cell for row, cell in pistols.items() if cell.source is Source.HOUSE}
    assert len(empty) == 158
    assert all(cell.favours is usual_cell(Weapon.SWORD, row).favours for row, cell in empty.items())


@pytest.mark.parametrize("weapon", Weapon)
@pytest.mark.parametrize("answer", [True, False])
def test_every_total_is_playable_and_labelled(weapon, answer):
    for row in ROWS:
        duel = play(duel_of(weapon=weapon), on_row(row))
        while question(duel, USUAL):
            duel = play(duel, answer)
        played = duel.rounds[0]
        assert played.source in (Source.BOOK, Source.HOUSE)
        assert "Nancy" in played.text or "Polly" in played.text or "Neither" in played.text
        assert "{" not in played.text + said(duel)
        assert duel.finished == duel.decided


def test_what_the_book_leaves_unsaid_is_labelled_house():
    duel = play(duel_of(), on_row(3), FAIL)
    labels = {beat.text: beat.source for beat in duel.beats}
    assert labels["Nancy is at −20 until sleep."] is Source.BOOK
    assert labels["Nancy surrenders."] is Source.HOUSE
