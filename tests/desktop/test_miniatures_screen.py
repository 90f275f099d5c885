"""The sea fight screen, beyond the main journey."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from quarterdeck_desktop.art.board.grid import centre_of, extent
from quarterdeck_desktop.art.board.labels import place_shallows_label
from quarterdeck_desktop.registry import MAIN_GAMES
from quarterdeck_rules.miniatures.scenes import fight_scene
from tests.support.builders import Loaded
from tests.support.sea_fights import TICK, switch_on, unit
from tests.support.small.miniatures import small_miniatures

HITS = "Hits, by the rulebook"


@pytest.fixture
def umpire(sample):
    """A GM with the sample fight set out."""
    switch_on(sample)
    sample.click("Try a sample fight")
    return sample


def settings(gm, tick):
    gm.menu_bar("Campaign", "Settings")
    gm.click(tick)
    gm.click("Keep these")


@pytest.mark.parametrize(
    "game", [game for game in MAIN_GAMES if game.key != "miniatures"], ids=lambda game: game.key
)
def test_it_is_off_at_first_plays_under_any_other_game_and_keeps_its_data_when_off(gm, game):
    gm.open_small(game.title)
    assert not gm.can_click("Miniatures")
    switch_on(gm)
    gm.click("Try a sample fight")
    gm.click("Lower the hull of Shearwater")
    gm.click("Show players")
    assert "Hull 8" in gm.players_see
    settings(gm, TICK)
    assert not gm.can_click("Miniatures")
    assert "Shearwater" not in gm.players_see
    switch_on(gm)
    assert "Hull of Shearwater: 8 of 9" in gm.reads()


def test_a_broken_limit_is_explained_refused_and_can_be_allowed(umpire):
    gm = umpire
    gm.click("Add a unit to the raiders")
    gm.choose("Template", "Small galley")
    gm.type("Bow guns, heavy", 1)
    assert "Bow guns: up to 3: 4 ✗" in gm.reads()
    gm.click("Add the unit")
    assert "Bow guns: 4, where the rules allow up to 3" in gm.reads()
    gm.choose("Size", "Medium")
    assert "✗" not in gm.reads()
    gm.type("Mines", "many")
    assert "Mines: type a whole number" in gm.reads()
    gm.type("Mines", 5)
    gm.click("Allow it anyway")
    gm.click("Add the unit")
    assert (unit(gm, "Small galley").mines, unit(gm, "Small galley").oar_teams) == (5, 4)
    assert "Beyond the limits, by your ruling" in gm.reads()


def test_templates_are_edited_used_and_forgotten(umpire):
    gm = umpire
    gm.menu("Fight", "Templates")
    gm.choose("Template", "Pechilli")
    gm.type("Hull", 15)
    gm.click("Keep the template")
    gm.click("Add a unit to the river guard")
    gm.choose("Template", "Pechilli")
    assert "This campaign’s own template." in gm.reads()
    gm.click("Add the unit")
    assert unit(gm, "Pechilli").hull == 15
    gm.menu("Fight", "Templates")
    gm.choose("Template", "Pechilli")
    gm.click("Forget this campaign’s version")
    assert not gm.campaign.rules.miniatures.own_templates


def test_a_unit_is_edited_retired_brought_back_and_removed(umpire):
    gm = umpire
    gm.menu("More for Longboat", "Edit")
    gm.type("Name", "<b>Gig</b> & co", then="Return")
    gm.menu("More for <b>Gig</b> & co", "Sunk")
    assert not gm.can_click("Board with <b>Gig</b> & co")
    gm.menu("More for <b>Gig</b> & co", "Bring back")
    assert gm.can_click("Board with <b>Gig</b> & co")
    gm.menu("More for <b>Gig</b> & co", "Remove")
    assert len(gm.campaign.miniatures.fight.units) == 3


def test_enter_alone_makes_each_roll_that_is_due_and_then_ends_the_turn(umpire):
    gm = umpire
    gm.click("Launch a mine from White Heron")
    gm.press("Return")
    gm.dice.randint = Loaded(2, 1, 6).randint
    gm.click("End turn")
    gm.choose("Mine 1 drifts on to", "Longboat")
    gm.click("End turn 1")
    assert "still due" in gm.reads()
    for _ in range(3):
        gm.press("Return")
    assert "Longboat sinks, after 3 hull hits" in gm.reads()
    gm.press("Return")
    assert unit(gm, "Longboat").fate == "Sunk"
    gm.menu("Fight", "All that has happened")
    assert "Mine 1: damage. Rolled 6." in gm.reads()


def test_tab_follows_questions_that_appear_later(umpire):
    gm = umpire
    gm.click("Fire the port broadside of Shearwater")
    gm.type(HITS, 1)
    assert QApplication.focusWidget().accessibleName() == "Hull lost"


def test_a_bad_die_is_named_and_an_unticked_consequence_does_not_happen(umpire):
    gm = umpire
    gm.menu("More for Shearwater", "Collide")
    gm.type("Spikes", 7, then="Return")
    assert "Spikes: type a whole number from 1 to 6." in gm.reads()
    gm.type("Spikes", 6)
    gm.click("Shearwater loses 1 hull point on the spikes")
    gm.click("Collide")
    assert unit(gm, "Shearwater").hull == 9


def test_a_second_mine_in_one_turn_is_refused_until_the_markers_are_cleared(umpire):
    gm = umpire
    gm.click("Launch a mine from White Heron")
    gm.press("Return")
    assert not gm.can_click("Launch a mine from White Heron")
    gm.menu("More for White Heron", "Clear this turn’s markers")
    gm.click("Launch a mine from White Heron")
    gm.press("Return")
    assert unit(gm, "White Heron").mines == 1


def test_a_mine_is_freed_as_she_moves_and_the_players_pixels_never_show_its_fuse(umpire):
    gm, pictures = umpire, []
    gm.click("Show players")
    for fuse in (2, 9):
        gm.click("Launch a mine from White Heron")
        gm.type("Secret fuse, in turns", fuse, then="Return")
        assert f"rolls as turn {fuse} ends" in gm.reads()
        pictures.append(gm.window.projector.window.grab().toImage())
        gm.press("Ctrl+Z")
    assert pictures[0] == pictures[1] != gm.window.projector.window.grab().toImage()
    gm.press("Ctrl+Shift+Z")
    gm.menu("More for Mine 1", "It meets a ship")
    gm.type("Mine 1: contact", 1, then="Return")
    gm.menu("More for Mine 1", "Try to free it")
    gm.type("Mine 1: freeing", 5, then="Return")
    assert "Drifting: Mine 1" in gm.players_see


def test_a_party_marches_on_the_fort_while_the_galley_changes_to_sail(umpire):
    gm = umpire
    gm.menu("More for Shearwater", "Begin the change to sail")
    gm.menu("More for Shearwater", "Send Fighting Points")
    gm.type("Fighting Points", 3, then="Return")
    gm.menu("More for Longboat", "Land a party")
    gm.type("Fighting Points", 5)
    gm.type("Distance to march, in cm", 35, then="Return")
    assert "35 cm to march: 4 turns" in gm.reads()
    assert "Under oars · Sail in 4 turns" in gm.reads()
    for _ in range(4):
        gm.click("End turn")
        gm.press("Return")
    assert not gm.can_click("Row Shearwater")
    gm.click("Attack with Landing party")
    gm.click("Attack")
    assert "Bar Fort fights at: 12" in gm.reads()
    gm.menu("Outcome", "They break off")
    assert not gm.can_click("Fight a round")


def switch(gm, topic, words):
    gm.turn_to_rule(topic)
    gm.click(words)
    gm.go("Miniatures")


def test_a_raid_is_counted_and_scored_only_when_switched_on(umpire):
    gm = umpire
    gm.menu("Fight", "Land raid by the raiders")
    gm.type("Square of the town or rough quarter", "Quay", then="Return")
    gm.choose("The people of Quay", "On a beach")
    assert "1 stand of captives, 1 on a beach\n" in gm.reads()
    switch(gm, "land raids", "Captives taken in a land raid score points")
    assert "1 on a beach: 1 point" in gm.reads()


def test_enslaved_rowers_can_be_left_out(umpire):
    gm = umpire
    switch(gm, "Galleys", "Rowers may be enslaved, and prisoners forced to row")
    gm.click("Add a unit to the raiders")
    gm.choose("Template", "Corsair galley")
    assert "enslaved" not in gm.reads()
    gm.click("Add the unit")
    assert not unit(gm, "Corsair galley").design.enslaved_rowers


def test_the_house_tables_can_be_changed_and_put_back(umpire):
    gm = umpire
    gm.menu("Fight", "House tables")
    gm.type("A mine’s damage, in d6", 2)
    gm.turn_to_rule("Stink bombs")
    gm.click("Edit: Stink bombs, by d6")
    gm.type("2: Enemy", -3, then="Return")
    gm.go("Miniatures")
    gm.click("Board with Shearwater")
    gm.type("Defender’s stink bombs", 2)
    assert "Enemy stink bombs: −3" in gm.reads()
    gm.click("Cancel")
    assert gm.campaign.rules.miniatures.mine_dice == 2
    gm.menu("Fight", "House tables")
    gm.menu("House rules", "Reset them all")
    gm.click("Change them")
    rules = gm.campaign.rules.miniatures
    assert (rules.mine_dice, rules.stink_bombs[1].enemy) == (1, 0)


def test_long_names_need_no_sideways_scrolling_and_a_fleet_pages_on_the_players_screen(umpire):
    gm = umpire
    gm.click("Change the wind, current or notes")
    for field in ("The fight’s name", "The second force", "Scenario notes"):
        gm.type(field, "W" * 60)
    gm.click("Keep these")
    for number in range(4):
        gm.click("Add a unit to the raiders")
        gm.choose("Template", "Large galley")
        gm.type("Name", f"{'Magnificent ' * 6}{number}", then="Return")
    gm.click("Show players")
    assert gm.window.projector.pages == 2
    assert not any(area.horizontalScrollBar().maximum() for area in gm.visible(QScrollArea))


def test_the_gm_can_overrule_the_timers_and_the_dice(umpire):
    gm = umpire
    gm.menu("More for Shearwater", "Begin the change")
    gm.menu("More for Shearwater", "Stop changing")
    assert "Sail in" not in gm.reads()
    gm.menu("More for Shearwater", "Put her under sail")
    assert not gm.can_click("Row Shearwater")
    gm.menu("More for Shearwater", "Land a party")
    gm.press("Return")
    gm.menu("More for Landing party", "Set the march")
    gm.type("Distance to march, in cm", 41, then="Return")
    assert "41 cm to march: 5 turns" in gm.reads()
    gm.menu("More for Landing party", "Captured")
    gm.press("Return")
    assert unit(gm, "Landing party").fate == "Out of the fight"
    gm.click("Launch a fire raft from Bar Fort")
    gm.press("Return")
    gm.menu("More for Fire raft 1", "It meets a ship")
    gm.type("Fire raft 1: contact", 1)
    gm.type("Fire raft 1: fire", 1, then="Return")
    assert "Snagged by Fire raft 1" in gm.reads()
    gm.menu("More for Fire raft 1", "Set it adrift")
    assert "Snagged by" not in gm.reads()
    gm.menu("More for Fire raft 1", "Take it out")
    assert not gm.campaign.miniatures.fight.in_the_water


def test_a_fight_can_end_unlogged_and_be_brought_back_by_undo(umpire):
    gm, before = umpire, umpire.campaign
    gm.click("Show players")
    gm.menu("Fight", "End the fight")
    gm.click("Write this in the log, where players may read it")
    gm.click("End the fight")
    assert (gm.campaign.log, gm.campaign.miniatures.fight) == (before.log, None)
    gm.press("Ctrl+Z")
    assert "Hull of Shearwater: 9 of 9" in gm.reads()
    assert "Shearwater" in gm.players_see


def test_the_table_of_another_game_leads_back_to_a_fight_under_way(umpire):
    gm = umpire
    gm.go("Table")
    assert "The river mouth is in turn 1." in gm.reads()
    gm.click("Play on")
    assert gm.can_click("End turn")


def test_the_players_see_what_the_last_action_cost_until_the_next(umpire):
    def hull():
        figure = fight_scene(gm.campaign).forces[0].units[0].gauges[0]
        return figure.value, figure.just_lost

    gm = umpire
    gm.click("Lower the hull of Shearwater")
    assert hull() == (8, 0)
    gm.click("Fire the port broadside of White Heron")
    gm.choose("Target", "Shearwater")
    gm.type(HITS, 3)
    gm.type("Hull lost", 3)
    gm.click("Fire")
    assert hull() == (5, 3)
    gm.click("End turn")
    gm.click("End turn 1")
    assert hull() == (5, 0)


def test_the_shallows_are_named_where_no_token_stands():
    board = fight_scene(small_miniatures("small")).board
    box = place_shallows_label(board, 1, [])
    under = [at for at in board.ground.shallows if box.contains(centre_of(at))]
    assert under
    assert not any(box.contains(centre_of(token.at)) for token in board.tokens)
    assert place_shallows_label(board, 1, [extent(board.ground)]) is None
