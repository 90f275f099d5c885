"""On the Account in the window, away from the main road."""

import re

import pytest
from PySide6.QtWidgets import QComboBox, QPushButton, QScrollArea, QWidget

from quarterdeck_desktop.registry import EXTRAS, plugin_of
from quarterdeck_rules.account import upkeep
from quarterdeck_rules.account.prize import Step
from quarterdeck_rules.campaign import Campaign, Extras
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.shared.roster import rename
from quarterdeck_rules.ship.fleet import edit_ship
from tests.support.account_builders import SHIP, type_dice
from tests.support.builders import who

COMPANY_WORDS = re.compile(r"morale|infamy|pieces?\b|articles|company|reales", re.IGNORECASE)


@pytest.fixture
def folly(gm):
    """The sample: 34 crew, Thirst 1, 2 Plunder, 9 Booty, and a galleon waiting to be searched."""
    gm.open_small("On the Account")
    return gm


def latest_prize(gm):
    return gm.campaign.account.prizes[-1]


def tour(gm):
    """Stops at every screen, step and dialog."""
    dialogs = {
        "Table": ["Pay upkeep", "Dice tray", "Thirst 1 of 5", "Notoriety 8", "Plunder 2"],
        "Ship": ["Take a hit", "Drill all", "Drill Navigation", "No crowding"],
        "Crew": ["Add a character", "Take people aboard"],
        "Port": ["Buy a ship", f"Sell the {gm.campaign.flagship.name}"],
        "Ledger": ["Make an entry"],
        "Prizes": ["Edit her"],
    }
    for place in gm.window.frame.places:
        gm.go(place)
        yield
        for button in dialogs.get(place, ()):
            gm.click(button)
            yield
            gm.click("Cancel")
    gm.menu_bar("Campaign", "Settings")
    yield
    gm.click("Cancel")
    gm.go("Table")
    gm.click("New prize")
    type_dice(gm, 3, 8)
    gm.click("People aboard")
    gm.type("People held aboard", 9)
    gm.click("Sighting")
    for clicks in (
        ["Give chase"],
        ["Skip this step"],
        ["Set them ashore, with food and water", "The crew has decided"],
        ["Raise the modifier", "Skip this step"],
        ["Send them across"],
        ["She comes safely in", "Land 9 Plunder"],
    ):
        yield
        for button in clicks:
            gm.click(button, index=0)
    yield


def test_none_of_the_company_games_words_are_shown(folly):
    # Duels are another game, with a morale check of their own.
    folly.window.frame.store.apply("No extras", Campaign.changed, extras=Extras(duels=False))
    seen = []
    for _ in tour(folly):
        seen += [folly.reads(), *(widget.toolTip() for widget in folly.visible(QWidget))]
        seen += [box.itemText(n) for box in folly.visible(QComboBox) for n in range(box.count())]
    for build in plugin_of("account").self_test(folly.window.frame.desk):
        folly.window.projector.show(build)
        seen += folly.players_see
    assert "Booty each" in seen
    lines = set("\n".join(seen).split("\n")) - {extra.title for extra in EXTRAS}
    assert not [line for line in lines if COMPANY_WORDS.search(line)]


def test_every_screen_fits_a_laptop_even_with_long_names(folly):
    store, long = folly.window.frame.store, "<b>Nuestra Señora</b> de la Limpia Concepción " * 3
    store.apply("Rename", edit_ship, SHIP, name=long)
    for person in folly.campaign.named_crew:
        store.apply("Rename", rename, person.id, long + person.name)
    for _ in tour(folly):
        outer = next(area for area in folly.window.findChildren(QScrollArea) if area.isVisible())
        assert (outer.horizontalScrollBar().maximum(), outer.verticalScrollBar().maximum()) == (
            0,
            0,
        )
        assert (folly.front.width() <= 1366, folly.front.height() <= 696) == (True, True)
        assert all(button.accessibleName() for button in folly.visible(QPushButton))


def test_every_drill_at_once_is_one_undo_step(folly):
    folly.go("Ship")
    before = folly.campaign
    folly.click("Drill all")
    rolls = {"Ranged Weapons": (9, 1), "Navigation": (1, 9), "Seamanship": (3, 3)}
    for skill, (black, red) in (rolls | {"Leadership": (0, 9), "Naval Stores": ("", "")}).items():
        folly.type(f"Black, {skill}", black)
        folly.type(f"Red, {skill}", red)
    folly.click("Accept")
    assert upkeep.slack(folly.campaign, SHIP) == [
        *("Gunnery", "Navigation", "Seamanship", "Naval Stores")
    ]
    assert folly.can_click("Thirst 3 of 5")
    assert folly.can_click("Drill Naval Stores")
    folly.click("Undo: Drill every skill")
    assert folly.campaign == before


def test_a_drill_can_be_overridden_and_its_thirst_unticked(folly):
    folly.go("Ship")
    folly.click("Drill Navigation")
    folly.click("Accept")
    assert "Roll the dice first" in folly.reads()
    folly.click("Raise the modifier")
    assert "74% to succeed" in folly.reads()
    type_dice(folly, 9, 1)
    folly.menu("Override", "Call it a failure")
    folly.click("Thirst 1 → 2")
    folly.click("Accept")
    assert folly.can_click("Thirst 1 of 5")
    assert "Navigation" in upkeep.slack(folly.campaign, SHIP)


def test_upkeep_from_a_pocket_must_add_up(folly):
    folly.go("Ship")
    folly.click("Pay for Gunnery")
    folly.type("From Wouter Claes", 1, then="Return")
    assert "The upkeep is 1 Booty, and these amounts come to 2." in folly.reads()
    folly.type("From The chest", "", then="Return")
    campaign = folly.campaign
    assert (campaign.balance(CHEST), campaign.balance(who(campaign, "Wouter Claes").id)) == (9, 7)


def test_crowding_lowers_the_limit_and_packing_is_paid_for_in_lives(folly):
    folly.go("Crew")
    folly.click("Take people aboard")
    folly.choose("What they are", "Passengers")
    folly.type("How many", 31, then="Return")
    assert "34 sailors and 31 passengers" in folly.reads()
    assert folly.can_click("Thirst 1 of 2")
    folly.go("Ship")
    folly.click("25 crowded into 3 slots")
    folly.click("Packed in, with no care for their lives")
    folly.click("The ship is Gassed")
    folly.click("Keep these")
    folly.click("Raise Thirst")
    folly.type("Total of 4d10", 3, then="Return")
    assert "3 is not from 4 to 40" in folly.reads()
    folly.type("Total of 4d10", 17)
    assert "17 people die below decks: 17 passengers" in folly.reads()
    assert len(folly.campaign.people) == 6, "nobody dies without a yes"
    folly.click("Record it")
    dead = folly.campaign.people[-1]
    assert (dead.count, dead.standing, folly.campaign.account.thirst) == (17, Standing.DEAD, 1)


def test_people_held_aboard_are_heard_and_nothing_is_chosen_for_the_crew(folly):
    folly.click("New prize")
    folly.click("Edit her")
    folly.type("People held aboard", 5, then="Return")
    folly.click("Give chase")
    folly.menu("By hand", "Call it: she strikes")
    folly.click("Take the prize")
    folly.type("Their name", "Adisa")
    folly.click("The crew has decided")
    assert "Choose what the crew decides." in folly.reads()
    folly.click("Offer each a place in the crew")
    folly.type("How many choose to join", 2)
    folly.click("The crew has decided")
    newcomers = [person.title for person in folly.campaign.people[5:]]
    assert newcomers == ["Adisa", "1 hand", "3 passengers"]


def test_the_prize_table_is_edited_and_kept(folly):
    folly.click("New prize")
    type_dice(folly, 0, 8)
    folly.click("Edit the table")
    folly.type("Cargo on Black 10", "", then="Return")
    assert "Line 10 needs both a cargo and a type of ship." in folly.reads()
    folly.type("Cargo on Black 10", "Emeralds")
    folly.choose("Captain on Red 8", "A careless")
    folly.click("Keep this table")
    assert "18 Plunder" in folly.reads()
    folly.restart()
    assert latest_prize(folly).cargo == folly.campaign.rules.account.prizes.cargoes[9] == "Emeralds"


def test_a_hit_on_her_hold_is_struck_out_and_a_haul_reopened(folly):
    folly.go("Prizes")
    folly.click("Fight")
    folly.click("Reopen this step")
    folly.menu("By hand", "A hit on her")
    folly.type("Hit location, d10", 10, then="Return")
    assert "Her Plunder, before the search: 7" in folly.reads()
    folly.menu("By hand", "The fight so far")
    folly.click("Strike out hit 4")
    folly.click("Close")
    folly.click("Take the prize")
    folly.click("Roll the dice")
    folly.press("Return")
    folly.click("Send them across")
    folly.click("Her prize crew makes off with her")
    assert "Gone with her: 20 hands" in folly.reads()
    folly.click(next(b for b in folly.reads().split("\n") if b.startswith("Lose her")))
    assert folly.campaign.size == 14
    folly.click("Haul")
    folly.click("Reopen this step")
    folly.click("Reopen")
    assert (folly.campaign.size, len(folly.campaign.ships)) == (34, 1)
    assert latest_prize(folly).next_step is Step.HAUL


def test_buying_a_ship_works_out_her_price(folly):
    folly.go("Port")
    folly.click("Buy a ship")
    folly.click("Buy her")
    assert "That takes 11 Plunder, and there is 2." in folly.reads()
    folly.choose("Type", "Brig")
    folly.type("Hull", 10)
    assert "Plunder: 15" in folly.reads()
    folly.type("Price", 2, then="Return")
    assert (folly.campaign.account.plunder, folly.campaign.fleet[1].hull_damage) == (0, 10)


def test_the_switches_change_a_sale_into_the_chest(folly):
    folly.turn_to_rule("Cashing out")
    folly.click("A Booty roll is Black alone, not Black + Red")
    folly.turn_to_rule("Thirst")
    folly.type("Thirst at most", 7, then="Return")
    assert folly.can_click("Thirst 1 of 7")
    folly.go("Cash out")
    folly.type("Plunder to cash out", 3)
    assert "There is only 2 Plunder to sell." in folly.reads()
    folly.type("Plunder to cash out", 2)
    assert "11 Booty, on average" in folly.reads()
    folly.choose("Where the Booty goes", "Into the chest")
    folly.type("Black, Roll 1", 7)
    folly.type("Red, Roll 1", 2)
    folly.click("Roll the dice")
    total = 7 + int(folly.find("Black, Roll 2").text())
    folly.click(f"Take {total} Booty")
    assert folly.campaign.balance(CHEST) == 9 + total
    assert "There is no Plunder to sell." in folly.reads()


def test_a_character_learns_a_skill_and_rolls_it(folly):
    folly.go("Crew")
    folly.click("Add a character")
    folly.type("Name", "Ysabel")
    folly.type("Other rating 1", "Surgery", then="Return")
    folly.click("Raise Surgery")
    folly.click("Surgery")
    type_dice(folly, 4, 5, then="Return")
    assert folly.campaign.log[-1].text == "Ysabel’s Surgery: success."


def test_the_ship_rolls_her_skills_as_upkeep_has_left_them(folly):
    folly.click("Dice tray")
    assert "67% to succeed" in folly.reads()
    folly.choose("Skill", "Gunnery (2)")
    assert "59% to succeed" in folly.reads()


def test_the_dice_tray_has_numbered_dice(folly):
    folly.click("Dice tray")
    for sides in (4, 6, 8, 10, 12, 20, 100):
        folly.click(f"d{sides}")
        assert 1 <= int(re.search(rf"The d{sides} shows (\d+)", folly.reads())[1]) <= sides


def test_a_drill_is_typed_with_enter_between_the_dice(folly):
    folly.go("Ship")
    folly.click("Drill Navigation")
    for key in ("8", "Return", "2"):
        folly.press(key)
    assert "Roll the dice first" not in folly.reads()
    folly.press("Return")
    assert "Navigation" not in upkeep.slack(folly.campaign, SHIP)


def test_the_players_weigh_the_haul_before_they_are_asked_for_a_booty_roll(folly):
    gm = folly
    gm.click("Follow")
    gm.go("Prizes")
    gm.click("Roll the dice")
    gm.press("Ctrl+Return")
    assert {"Send a prize crew", "55% that she comes in"} <= set(gm.players_see)
    assert "Booty for the chest" not in gm.players_see
    gm.click("Tranship her cargo")
    assert "Booty for the chest" in gm.players_see
    assert "against" not in gm.players_see


def test_the_players_are_told_when_a_secret_is_added_to_their_roll(folly):
    gm = folly
    gm.click("Follow")
    gm.click("New prize")
    type_dice(gm, 3, 8)
    gm.click("Give chase")
    gm.press("Ctrl+Return")
    assert "Black +2 against Red, and what you cannot know of her" in gm.players_see
    assert "Green" not in " ".join(gm.players_see)


def test_the_crew_screen_says_who_has_yet_to_choose_a_prep_action(folly):
    gm = folly
    gm.go("Crew")
    waiting = gm.reads().count("Yet to be chosen")
    gm.choose("Prep action", "Their own affairs")
    assert gm.reads().count("Yet to be chosen") == waiting - 1 == 3
