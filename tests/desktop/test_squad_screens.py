"""Freeport Squad in the window."""

import re

import pytest
from PySide6.QtPrintSupport import QPrintPreviewDialog
from PySide6.QtWidgets import QScrollArea

from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.shared.roster import rename
from quarterdeck_rules.squad.characters import edit_ship
from quarterdeck_rules.squad.fighters import fighter, update
from quarterdeck_rules.squad.stuff import Kind
from tests.support.gm import settle

MARISOL, TOBIAH, YSOLDE, PIM = (f"person-{n}" for n in range(1, 5))
PLACES = ("Table", "Party", "Fight", "Sea battle", "Ships", "Port", "Bestiary", "Ledger")
OTHER_GAMES = re.compile(r"Morale|Infamy|[Pp]rize|Plunder|[Aa]rticles|pieces of eight|Company")


@pytest.fixture
def squad(gm):
    gm.open_small("Freeport Squad")
    return gm


def arrange(gm, action, *args, **kwargs):
    gm.window.frame.store.apply("Arrange", action, *args, **kwargs)
    settle()


def who(gm, key):
    return fighter(gm.campaign, key)


def fight(gm, first, *foes):
    """A fresh fight in which one character goes first."""
    gm.go("Fight")
    gm.click("End the battle")
    for breed, count in foes:
        gm.click("Add foes")
        gm.choose("Foes", breed)
        gm.type("Foes: how many", count)
        gm.click("Add them")
    gm.click("Roll")
    for person in gm.campaign.people:
        gm.type(person.name, 12 if person.name == first else 1, then="")
    gm.click("Accept")


def fits(gm):
    outer = next(a for a in gm.visible(QScrollArea) if hasattr(a.widget(), "arrange"))
    return not outer.horizontalScrollBar().maximum() and not outer.verticalScrollBar().maximum()


def test_every_screen_fits_a_laptop_with_long_names_and_has_no_other_games_words(squad):
    long = "<b>Bartholomew</b> & " * 8
    for key in (MARISOL, TOBIAH):
        arrange(squad, rename, key, long)
        arrange(squad, update, key, concept=long, hp=-12, poison=2)
    arrange(squad, edit_ship, "ship-1", name=long)
    for place in PLACES:
        squad.go(place)
        assert fits(squad), place
        assert not OTHER_GAMES.search(squad.reads()), place


def test_an_empty_campaign_says_what_to_do_first(gm):
    gm.click("Gather a party")
    gm.click("Begin")
    gm.go("Fight")
    assert "Make a character on the Party screen first." in gm.reads()
    gm.go("Sea battle")
    gm.click("Start a sea battle")
    assert "Make a character first, to be the captain." in gm.reads()
    for place in PLACES:
        gm.go(place)
        assert fits(gm), place


def test_placing_one_aspect_die_moves_the_other_and_a_refusal_loses_nothing(squad):
    squad.go("Party")
    squad.click("New character")
    squad.choose("Wizard", "d12")
    squad.choose("The d10: kind", "Healing")
    squad.type("Name", "")
    squad.click("Join the party")
    assert "A character needs a name." in squad.reads()
    squad.type("Name", "Gronk", then="Return")
    gronk = squad.campaign.squad.characters[-1]
    assert (gronk.warrior, gronk.wizard, gronk.pirate) == (4, 12, 8)
    assert (gronk.stuff[0].name, gronk.stuff[0].kind) == ("Healing", Kind.HEALING)


def test_an_attack_takes_three_clicks_and_is_one_undo_step(squad):
    fight(squad, "Tobiah Okonkwo", ("Slime mold", 2))
    before, squad.clicks = squad.campaign, 0
    squad.click("Target Slime mold 2")
    squad.click("Roll Fists or a dagger")
    squad.click("Accept")
    assert squad.clicks == 3
    assert who(squad, "foe-1").hp == 25
    assert 21 <= who(squad, "foe-2").hp <= 24
    assert squad.campaign.squad.fight.turn != TOBIAH
    squad.click("Undo: Tobiah Okonkwo: Fists or a dagger")
    assert squad.campaign == before


def test_a_face_the_die_lacks_is_refused_and_a_consequence_can_be_unticked(squad):
    fight(squad, "Tobiah Okonkwo", ("Slime mold", 1))
    for wrong in ("11", "0", "x"):
        squad.type("Damage", wrong, then="")
        assert "A d10 shows 1 to 10." in squad.reads()
        assert not squad.can_click("Accept")
    squad.type("Damage", 10, then="")
    squad.click("The slime ruins Harpoon")
    squad.click("Accept")
    assert (who(squad, "foe-1").hp, who(squad, TOBIAH).stuff[0].ruined) == (15, False)


def test_a_fight_can_be_played_by_the_enter_key_alone(squad):
    fight(squad, "Tobiah Okonkwo", ("Kraken", 1))
    for _ in range(12):
        squad.press("Return")
    assert squad.campaign.squad.fight.round == 2


def test_a_fireball_takes_its_targets_in_the_order_clicked(squad):
    fight(squad, "Sister Ysolde", ("Giant (", 3))
    squad.click("Fireball scroll")
    squad.click("Target Giant 3")
    squad.click("Target Giant 1")
    squad.type("To cast", 6, then="Return")
    squad.type("Fireball", 5, then="Return")
    assert [foe.hp for foe in squad.campaign.squad.foes] == [15, 20, 5]


def test_a_foe_clicked_for_an_attack_is_not_given_the_rum(squad):
    fight(squad, "Tobiah Okonkwo", ("Troll", 1))
    arrange(squad, update, PIM, hp=3)
    squad.click("Target Troll")
    squad.click("Flask of rum")
    squad.type("Rum", 4, then="Return")
    assert who(squad, PIM).hp == 7


def test_any_die_on_a_sheet_rolls_with_advantage_and_odds(squad):
    squad.go("Party")
    squad.click("Roll Pistol")
    squad.click("Advantage")
    squad.click("Against a target")
    squad.type("Target", 6, then="")
    assert "38% to succeed (3 in 8)" in squad.reads()
    squad.type("Marisol Vane: Pistol", 8, then="Return")
    assert squad.campaign.log[-1].text == "Marisol Vane: Pistol: the d8 shows 8, and succeeds."


def test_the_same_words_twice_are_two_consequences(squad):
    arrange(squad, rename, PIM, "Marisol Vane")
    arrange(squad, update, PIM, insanity=0)
    squad.go("Party")
    squad.click("A shock for all")
    for index in range(4):
        names = [person.name for person in squad.campaign.people]
        squad.type(f"{names[index]}: Sanity", 20, then="", index=-1)
    squad.click("Accept")
    assert [each.insanity for each in squad.campaign.squad.characters] == [1, 1, 4, 1]


def test_poison_is_rolled_before_the_turn_and_death_waits_for_the_gm(squad):
    fight(squad, "Pim", ("Giant spider", 1))
    squad.menu("More for Giant spider", "Act now")
    squad.click("Target Marisol Vane")
    squad.type("To hit", 4, then="Return")
    squad.type("Damage", 4, then="Return")
    squad.type("Hit points of Marisol Vane", "=-7")
    while "Marisol Vane is poisoned" not in squad.reads():
        squad.click("Next turn")
    squad.type("Poison", 3, then="Return")
    assert "Marisol Vane is dying, and needs help by the end of round 2." in squad.reads()
    assert squad.campaign.person(MARISOL).standing is Standing.CREW
    squad.click("They die")
    assert squad.campaign.person(MARISOL).standing is Standing.DEAD
    assert not squad.can_click("Target Marisol Vane")


def test_hidden_foes_appear_to_the_players_only_when_revealed_and_then_shock(squad):
    squad.go("Fight")
    squad.click("Roll")
    squad.click("Accept")
    squad.click("Show players")
    squad.type("Hit points of Pirate chief", 4)
    assert "badly hurt" in squad.players_see
    tv = squad.window.projector.window
    picture = tv.grab().toImage()
    squad.type("Hit points of Skeleton 1 (hidden)", 1)
    squad.type("Hit points of Pirate chief", 2)
    assert tv.grab().toImage() == picture
    assert "Skeleton" not in " ".join(squad.players_see)
    squad.menu("More for Skeleton 2 (hidden)", "Reveal the whole group")
    assert {"Skeleton 1", "Skeleton 2"} <= set(squad.players_see)
    squad.click("Roll Sanity")
    squad.type("Marisol Vane: Sanity", 1, then="")
    squad.click("Flees")
    squad.type("Marisol Vane: rounds", 3, then="")
    for name in ("Tobiah Okonkwo", "Sister Ysolde", "Pim"):
        squad.type(f"{name}: Sanity", 20, then="")
    squad.click("Accept")
    assert "flees for 3 rounds" in squad.players_see
    assert not squad.can_click("Roll Sanity")


def test_the_sheet_heals_a_friend_and_edits_stuff_and_gear(squad):
    arrange(squad, update, PIM, hp=3)
    squad.go("Party")
    squad.pick_row("Characters", "Sister Ysolde")
    squad.click("Roll Healing")
    squad.choose("For whom", "Pim")
    squad.type("To cast", 6, then="Return")
    squad.type("Healing", 5, then="Return")
    assert who(squad, PIM).hp == 8
    squad.menu("More for Lightning", "Edit")
    squad.click("Magic, +1")
    squad.click("Keep it")
    assert squad.find("Roll Lightning").accessibleDescription() == "d12"
    squad.menu("More for Fireball scroll", "Give it to Pim")
    assert who(squad, PIM).stuff[-1].name == "Fireball scroll"
    squad.click("Add gear")
    squad.type("Gear", "Silver rod")
    squad.choose("A die up for", "Casting")
    squad.click("Add it")
    assert "Silver rod: a die up for casting" in squad.reads()
    squad.click("Edit the sheet")
    squad.type("Full hit points", 12, then="Return")
    assert (who(squad, YSOLDE).hp, who(squad, YSOLDE).most_hp) == (12, 12)


def test_notes_stay_with_their_character_when_the_page_is_turned(squad):
    squad.go("Party")
    squad.type("GM’s notes", "Owes money", then="")
    squad.pick_row("Characters", "Pim")
    assert [squad.campaign.person(key).notes for key in (MARISOL, PIM)] == ["Owes money", ""]


def test_a_foe_of_the_gms_own_joins_a_fight_late(squad):
    fight(squad, "Pim", ("Troll", 1))
    squad.go("Bestiary")
    squad.click("A foe of your own")
    squad.type("Name", "Reef crab")
    squad.type("Hit points", 9)
    squad.choose("Attack 1: damage", "d8")
    squad.click("Keep it")
    assert "Reef crab | Vermin | d4 | Always | 9 | Bite d8 |  | Small | Yours" in squad.reads()
    squad.click("Add to the fight")
    squad.click("Add them")
    squad.click("Roll in the rest")
    squad.type("Reef crab 1 and 5 more", 4, then="Return")
    assert len(squad.campaign.squad.fight.order) == 4 + 1 + 6


def test_the_shop_is_edited_and_put_back(squad):
    squad.go("Port")
    squad.pick_row("Shop", "Rope")
    squad.menu("Change the shop", "Edit Rope")
    squad.choose("Price", "5 gold")
    squad.click("Keep it")
    assert "Rope | Plain gear | 5 | Yours" in squad.reads()
    squad.menu("Change the shop", "Go back")
    assert "Rope | Plain gear | 1 | House" in squad.reads()


def test_a_beaten_ship_can_be_taken_by_someone_with_a_free_slot(squad):
    squad.go("Ships")
    squad.menu("More for the Widow’s Due", "Edit her")
    squad.choose("Owner", "Marisol")
    squad.click("Keep her")
    assert "Marisol Vane already has four things" in squad.reads()
    squad.choose("Owner", "Pim")
    squad.click("Keep her")
    assert squad.campaign.squad.ships[1].owner == PIM


def test_the_switches_and_the_dice_tray(squad):
    for topic, switch in (
        ("Sanity", "Play with Sanity, shocks and Insanity"),
        ("Fights", "Ties are rolled again"),
        ("sea battles", "Son of a Gun rolls the ship’s Guns die, not its own"),
    ):
        squad.turn_to_rule(topic)
        squad.click(switch)
    game = squad.campaign.rules.squad
    assert (game.sanity, game.reroll_ties, game.son_of_a_gun_rolls_guns) == (False, True, True)
    squad.go("Party")
    assert "Insanity" not in squad.reads()
    squad.click("Dice tray")
    squad.click("Roll a d20")
    squad.type("A loose die", 17, then="Return")
    assert squad.campaign.log[-1].text == "A loose die: the d20 shows 17."


def test_a_party_s_first_ship_is_its_own_and_the_next_a_stranger(gm):
    gm.click("Gather a party")
    gm.press("Return")
    gm.click("Make a character")
    gm.press("Return")
    gm.go("Ships")
    assert not gm.can_click("Start a sea battle")
    for button in ("Add the first ship", "Add a ship"):
        gm.click(button)
        gm.click("Keep her")
    assert [ship.owner for ship in gm.campaign.squad.ships] == ["person-1", ""]


def test_once_the_last_foe_falls_the_main_button_takes_the_spoils(squad):
    gm = squad
    fight(gm, "Pim", ("Pirate", 1))
    assert not gm.can_click("Take the spoils")
    arrange(gm, update, gm.campaign.squad.foes[-1].id, hp=0)
    gm.press("Ctrl+Return")
    assert "8 hit points of beaten foes, at 5 gold: 40" in gm.reads()


@pytest.mark.parametrize(("place", "what"), [("Ships", "party’s ships"), ("Party", "sheet")])
def test_ships_and_sheets_are_printed_from_their_screens(squad, place, what):
    squad.go(place)
    squad.click(f"Print the {what}")
    assert isinstance(squad.front, QPrintPreviewDialog)
    squad.front.reject()
