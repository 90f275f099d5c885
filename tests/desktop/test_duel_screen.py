"""The Duels screen: its table, its overrides, its settings and bad input."""

import pytest
from PySide6.QtWidgets import QScrollArea

from quarterdeck_desktop.games.duels.effect_form import KINDS
from quarterdeck_desktop.registry import MAIN_GAMES
from quarterdeck_rules.duel import forecast
from quarterdeck_rules.duel.effects import Crew
from quarterdeck_rules.duel.table import Weapon
from tests.support.routines import begin


@pytest.fixture
def duels(sample):
    sample.go("Duels")
    return sample


def test_the_table_is_a_reference_that_wraps_and_searches(duels):
    gm, before = duels, duels.campaign
    table = gm.find("Duel table")
    assert len(table.items) == 165
    assert table.rowHeight(1) > 1.5 * table.rowHeight(8)
    gm.click("Roll a round")
    assert f"{table.current} + 0 = {table.current}" in gm.reads()
    gm.click("Pistol")
    gm.type("Go to a row, or search", "belly", then="")
    assert table.items == [5]
    assert gm.campaign is before


def test_the_forecast_fills_in_and_states_its_margin(sample, qtbot, monkeypatch):
    monkeypatch.setattr(forecast, "DUELS", 100)
    sample.go("Duels")
    qtbot.waitUntil(lambda: "±10 points in 100 duels" in sample.reads(), timeout=60_000)
    assert "Challenger wins: " in sample.reads()


def test_a_round_is_one_click_and_one_undo_step_and_the_table_stays_in_reach(duels):
    gm = duels
    begin(gm)
    gm.click("Roll the round")
    assert len(gm.campaign.duels.current.rounds) == 1
    gm.click("Table only")
    assert gm.can_click("Raise the first rank")
    gm.click("Back to the duel")
    gm.press("Ctrl+Z")
    assert not gm.campaign.duels.current.rounds


def test_a_duel_is_played_and_undone_by_keys_alone(duels):
    gm = duels
    begin(gm)
    for keys in ("3", "3", "Return", "Return", "5", "3", "Return"):
        gm.press(keys)
    assert "Salazar gives 2″." in gm.reads()
    assert [played.row for played in gm.campaign.duels.current.rounds] == [53, 93]
    gm.press("Ctrl+Z")
    assert len(gm.campaign.duels.current.rounds) == 1


def test_bad_input_is_refused_and_nothing_is_lost(duels):
    gm = duels
    gm.click("Write this row")
    assert "Pick a row of the table first." in gm.reads()
    gm.click("Start a duel")
    gm.click("Begin the duel")
    assert "The challenger needs a name." in gm.reads()
    gm.type("Challenger’s name", "Nancy")
    gm.type("The challenger’s luck", 101)
    gm.click("Begin the duel")
    assert "luck: 101 is not from 0 to 100." in gm.reads()
    gm.type("The challenger’s luck", 70)
    gm.click("Begin the duel")
    gm.type("d100", 123, then="Return")
    assert "d100: 123 is not from 1 to 100." in gm.reads()
    duel = gm.campaign.duels.current
    assert (duel.duellists[0].luck, duel.rounds) == (70, ())


def test_the_gm_can_overrule_anything(duels):
    gm = duels
    begin(gm)
    gm.menu("Overrule", "Give the initiative to Nancy")
    assert "Round 1: Nancy rolls d100 + 20." in gm.reads()
    gm.menu("Overrule", "Play a row")
    gm.type("Row", 3, then="Return")
    gm.menu("Overrule", "Call it myself: it passes")
    assert "Nancy stands firm. (the GM’s call)" in gm.reads()
    gm.click("Adjust Nancy")
    gm.click("2. Row 3: −20 until sleep")
    gm.type("Modifier", 5)
    gm.type("Reason", "The sun is behind her")
    gm.click("Keep these")
    assert "rolls d100 + 25." in gm.reads()
    gm.menu("Yield", "Salazar yields")
    assert "Salazar is in Nancy’s hands. Mercy or death?" in gm.reads()
    gm.menu("Overrule", "Call the duel off")
    assert gm.campaign.duels.current is None and not gm.campaign.duels.known


def test_station_sets_the_rank_and_two_nobles_have_no_choice(duels):
    gm = duels
    gm.click("Start a duel")
    gm.choose("Challenger’s station", "Merchant captain with +1 trading")
    assert "The challenger has no duelling rank" in gm.reads()
    for part in ("Challenger", "Defender"):
        gm.choose(f"{part}’s station", "Noble")
    assert "Two nobles who meet in a fight must duel" in gm.reads()
    assert not gm.can_click("Let them duel anyway")


def test_pressed_is_a_switch(duels):
    gm = duels
    gm.turn_to_rule("being pressed")
    gm.click("Pressed: check morale from a third lost round")
    gm.go("Duels")
    begin(gm)
    for _ in range(4):
        gm.type("d100", 53, then="Return")
    assert "Round 5:" in gm.reads()


def test_every_kind_of_effect_can_be_written(duels):
    gm = duels
    gm.type("Go to a row, or search", 73, then="")
    gm.click("Write this row")
    for kind in reversed(KINDS):
        gm.menu("Add an effect", kind)
    gm.choose("Who", "Both crews")
    gm.type("Within inches", 4)
    gm.click("Move up")
    gm.pick_row("Effects", "is mended")
    gm.click("Remove")
    gm.type("What happens", " ")
    gm.click("Keep this row")
    assert "The text cannot be left empty." in gm.reads()
    gm.type("What happens", "Everything at once.")
    gm.click("Keep this row")
    effects = gm.campaign.rules.duels.cell(Weapon.SWORD, 73).effects
    assert len({effect.do for effect in effects}) == len(KINDS) - 1
    assert effects[-2].who == Crew(of="both", within=4)


def test_long_names_need_no_outer_scroll_bars(duels):
    gm = duels
    begin(gm, "Doña Maria de los Remedios Fernández de Córdoba y Figueroa " * 2)
    for d100 in (37, 46):
        gm.type("d100", d100, then="Return")
    outer = next(a for a in gm.visible(QScrollArea) if a.isAncestorOf(gm.find("Duel table")))
    assert (outer.horizontalScrollBar().maximum(), outer.verticalScrollBar().maximum()) == (0, 0)


@pytest.mark.parametrize(
    "game", [game for game in MAIN_GAMES if game.key != "miniatures"], ids=lambda game: game.key
)
def test_a_duel_is_settled_in_every_main_game_that_has_people(gm, game):
    gm.open_small(game.title)
    gm.go("Duels")
    person = gm.campaign.named_crew[0]
    gm.click("Start a duel")
    gm.type("Challenger’s name", "Nancy")
    gm.choose("Defender", person.name)
    gm.choose("Defender’s station", "Noble")
    gm.choose("Weapon", "Pistol")
    gm.choose("Initiative", "The defender")
    gm.click("Begin the duel")
    for d100 in (1, 99):
        gm.type("d100", d100, then="Return")
    gm.click("Mercy")
    assert ("Injury pay" in gm.reads()) == (game.key == "company")
    gm.click("Settle the duel")
    assert gm.campaign.person(person.id).injuries[-1].name == "Lost hand"
