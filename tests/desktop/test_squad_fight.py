"""Allies, stunts, swarms, pictures, selling and Follow, in the window."""

import pytest
from PySide6.QtGui import QImage

from quarterdeck_rules.squad.fighters import fighter, update
from tests.support.boards import choose, drag

TOBIAH = "person-2"


@pytest.fixture
def squad(gm):
    gm.open_small("Freeport Squad")
    gm.go("Fight")
    gm.click("End the battle")
    return gm


def add(gm, label, breed, count):
    gm.choose(label, breed)
    gm.type(f"{label}: how many", count)
    gm.click("Add them")


def begin(gm, breed, count=1):
    """Tobiah goes first."""
    gm.click("Add foes")
    add(gm, "Foes", breed, count)
    for name in ("Marisol Vane", "Sister Ysolde", "Pim"):
        gm.type(name, 1, then="")
    gm.type("Tobiah Okonkwo", 12, then="")
    gm.click("Roll")
    gm.click("Accept")


def test_a_turn_can_be_a_stunt_that_the_players_follow(squad):
    squad.click("Follow")
    begin(squad, "Troll")
    squad.click("A stunt")
    squad.type("What they try", "Swings from the shrouds")
    squad.click("Hurts")
    assert {"Tobiah Okonkwo rolls Pirate", "Pick up a d8: needs 4+"} <= set(squad.players_see)
    squad.type("The stunt", 6, then="")
    assert "Success" in squad.players_see
    squad.type("Damage", 3, then="Return")
    assert fighter(squad.campaign, "foe-1").hp == 12 - 3
    assert "Tobiah Okonkwo: Swings from the shrouds" in squad.players_see


def test_preparing_a_fight_changes_nothing_on_a_tv_that_follows(squad):
    squad.click("Follow")
    before = squad.players_see
    squad.click("Add foes")
    add(squad, "Foes", "Kraken", 1)
    squad.click("Lay out the board")
    assert squad.players_see == before


def test_a_roll_from_a_sheet_is_followed_unless_it_is_for_the_gms_eyes(squad):
    squad.click("Follow")
    squad.go("Party")
    squad.click("Roll Pistol")
    assert "Marisol Vane rolls Pistol" in squad.players_see
    squad.click("GM’s eyes only")
    assert "Marisol Vane rolls Pistol" not in squad.players_see


def test_allies_and_a_ship_can_join_a_fight_that_has_begun(squad):
    begin(squad, "Troll")
    squad.click("Show players")
    squad.menu("Bring in", "Allies")
    add(squad, "Allies", "Royal guard", 1)
    squad.click("Roll in the rest")
    squad.type("Royal guard", 9, then="Return")
    squad.menu("Bring in", "The Wry Heron")
    assert {"Royal guard", "12 / 12", "The Wry Heron", "Ship’s guns"} <= set(squad.players_see)
    squad.menu("More for Royal guard", "Turns on the party")
    assert "12 / 12" not in squad.players_see


def test_a_swarm_and_the_fallen_unfold(squad):
    begin(squad, "Rat", 5)
    squad.click("Target Rat ×5")
    squad.type("Damage", 2, then="Return")
    assert squad.can_click("Target Rat ×4") and not squad.can_click("Target Rat 2")
    squad.click("List each of Rat ×4")
    assert squad.can_click("Target Rat 2") and not squad.can_click("Target Rat 1")
    squad.click("The fallen")
    squad.type("Hit points of Rat 1", 1)
    assert squad.can_click("Target Rat ×5")


def test_a_foes_picture_reaches_the_tv_and_is_carried_with_the_campaign(squad, tmp_path):
    image = QImage(64, 64, QImage.Format.Format_RGB32)
    image.fill("magenta")
    image.save(str(tmp_path / "troll.png"))
    begin(squad, "Troll")
    squad.click("Show players")
    squad.menu("More for Troll", "Give a picture")
    squad.menu("Picture", "Choose a picture")
    squad.give_file(tmp_path / "troll.png")
    squad.click("Close")
    tv = squad.window.projector.window.grab().toImage()
    assert tv.pixelColor(1200, 420).name() == "#ff00ff"
    assert [picture.name for picture in squad.campaign.all_pictures] == ["Troll"]


def test_the_table_says_who_is_down_and_who_is_dying(squad):
    squad.type("Hit points of Pim", -17)
    squad.type("Hit points of Tobiah Okonkwo", -26)
    squad.go("Table")
    assert "Pim is unconscious, at −2." in squad.reads()
    assert "Tobiah Okonkwo is dying" in squad.reads()


def test_a_thing_is_sold_in_port(squad):
    purse = squad.campaign.balance(TOBIAH)
    squad.go("Port")
    squad.pick_row("Purses", "Tobiah")
    squad.click("Sell")
    squad.choose("What", "Flask of rum")
    squad.click("Sell it")
    assert squad.campaign.balance(TOBIAH) == purse + 10 // 2
    assert [stuff.name for stuff in fighter(squad.campaign, TOBIAH).stuff] == ["Harpoon", "Dodge"]


def keys(gm, *pressed):
    for key in pressed:
        gm.press(key)


def test_a_sea_battle_is_played_by_keys_alone(squad):
    squad.go("Ships")
    squad.click("Start a sea battle")
    squad.click("Begin the battle")
    # Two dice, Fire, and the Guns.
    keys(squad, "5", "Return", "2", "Return", "Return", "3", "Return")
    assert squad.campaign.squad.ships[-1].hp == 15 - 3
    keys(squad, "1", "Return", "4", "Return", "Tab", "Return", "Return")
    assert squad.campaign.squad.sea.contests[-1][1].endswith("wins, and holds fire.")


@pytest.mark.parametrize("clicked", ["Harpoon", "Target Troll", "Advantage", "Lay out the board"])
def test_dice_can_be_typed_straight_after_a_click(squad, clicked):
    begin(squad, "Troll")
    squad.click(clicked)
    assert squad.window.focusWidget().accessibleName() in ("To hit", "Advantage")
    keys(squad, "9", "Return", "5", "Return")
    assert fighter(squad.campaign, "foe-1").hp == 12 - 5


def test_a_die_has_the_keyboard_on_coming_to_a_fight(squad):
    begin(squad, "Troll")
    squad.go("Party")
    squad.go("Fight")
    assert squad.window.focusWidget().accessibleName() == "To hit"


def test_a_token_is_targeted_by_a_click_and_not_by_a_drag(squad):
    begin(squad, "Troll", 2)
    squad.click("Lay out the board")
    choose(squad, "Troll 2")
    drag(squad, "Troll 1", (12, 0))
    keys(squad, "9", "Return", "5", "Return")
    assert [foe.hp for foe in squad.campaign.squad.foes] == [12, 12 - 5]


def test_a_hidden_foes_token_is_no_target_and_its_hint_fits(squad):
    begin(squad, "Troll", 2)
    squad.click("Lay out the board")
    squad.menu("More for Troll 2", "Hide from")
    choose(squad, "Troll (hidden)")
    assert "At Troll." in squad.reads()
    assert "Troll (hidden): Q, E or the knob turns it, W goes ahead, H shows it." in squad.reads()


def test_a_won_fight_says_so_and_leads_to_the_spoils(squad):
    begin(squad, "Orc or soldier")
    squad.click("Show players")
    squad.click("Harpoon")
    keys(squad, "9", "Return", "1", "0", "Return")
    assert "The fight is won" in squad.reads() and "Choose a target." not in squad.reads()
    assert "The fight is won" in squad.players_see
    assert "to act" not in " ".join(squad.players_see)
    assert squad.window.focusWidget().accessibleName() == "Take the spoils"
    squad.menu("More for Sister Ysolde", "Act now")
    assert squad.can_click("Healing")


def test_poison_runs_its_course_after_a_fight_is_won(squad):
    begin(squad, "Troll")
    squad.window.frame.store.apply("Poison", update, TOBIAH, poison=1)
    squad.type("Hit points of Troll", 0)
    while squad.can_click("Next turn, for the poison"):
        squad.click("Next turn, for the poison")
    keys(squad, "3", "Return")
    assert fighter(squad.campaign, TOBIAH).hp == 15 - 3
    assert "The fight is won" in squad.reads()


def test_a_ship_typed_with_her_article_has_it_once(squad):
    squad.go("Ships")
    squad.click("Add a ship")
    squad.type("Ship’s name", "The Herring")
    squad.click("Keep her")
    assert squad.can_click("More for the Herring")


def test_a_refused_die_is_typed_over(squad):
    begin(squad, "Troll")
    squad.click("A stunt")
    squad.type("The stunt", 9, then="Return")
    squad.key_in(die := squad.find("The stunt"), "5")
    assert die.text() == "5"


def test_it_says_when_the_whole_party_is_down(squad):
    def all_down(campaign):
        return campaign.with_game(characters=[c.changed(hp=0) for c in campaign.squad.characters])

    begin(squad, "Troll")
    squad.window.frame.store.apply("A rockfall", all_down)
    squad.click("Next turn")
    assert "The party is down" in squad.reads()
    assert "Choose a target" not in squad.reads()
