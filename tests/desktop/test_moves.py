"""The move panel, with a kind of question that no game has."""

import pytest

from quarterdeck_desktop.widgets.layout import row
from quarterdeck_desktop.widgets.moves.panel import MoveDialog, PanelStyle
from quarterdeck_desktop.widgets.moves.rows import TypedRow
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.moves import Outcome
from quarterdeck_rules.core.questions import Roll
from tests.support.gm import settle


class Symbol(Roll):
    def read(self, given):
        return given

    def thrown(self, dice):
        return "Skull"


def symbol_row(question, say, dice):
    made = TypedRow(question.label, say)
    made.setLayout(row(made.field))
    return made


def omen(campaign, asker):
    text = f"{asker.need(Symbol('The omen'))} over {campaign.name}"
    return Outcome("An omen.", [Proposal(text, Source.HOUSE, lambda now: now.logged(text))])


@pytest.fixture
def asked(sample):
    desk = sample.window.frame.screen_shown.desk
    dialog = MoveDialog(sample.window, desk, "Omens", PanelStyle({Symbol: symbol_row}), 700, 200)
    dialog.panel.ask("An omen", omen)
    dialog.present(dialog.panel)
    settle()
    sample.click("Roll")
    return sample


def test_accepting_keeps_what_changed_while_the_dialog_was_open(asked):
    asked.window.frame.store.apply("Note", lambda now: now.logged("Meanwhile."))
    asked.click("Accept")
    texts = [entry.text for entry in asked.campaign.log[-2:]]
    assert texts == ["Meanwhile.", f"Skull over {asked.campaign.name}"]


def test_consequences_that_have_changed_are_shown_again_before_they_happen(asked):
    log = asked.campaign.log
    asked.window.frame.store.apply("Rename", lambda now: now.changed(name="Nassau"))
    asked.click("Accept")
    assert "Look it over again" in asked.reads()
    assert asked.campaign.log == log
    asked.click("Accept")
    assert asked.campaign.log[-1].text == "Skull over Nassau"
