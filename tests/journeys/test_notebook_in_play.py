"""People and encounters of the notebook, brought into play in each game."""

from quarterdeck_rules.core.ledger import CHEST
from tests.support.account_builders import type_dice
from tests.support.notebooks import new_page, page_called, turn_to, write


def start(gm, name):
    """From the Table, in four clicks."""
    gm.go("Table")
    before = gm.clicks
    turn_to(gm, name)
    gm.click("Start the encounter")
    gm.click("Begin")
    assert gm.clicks - before == 4


def rate(gm, **ranks):
    gm.click("Change the ratings")
    for name, rank in ranks.items():
        gm.type(name, rank)
    gm.click("Keep these")


def test_a_kraken_staged_for_later_stays_out_of_the_battle(gm):
    gm.open_small("Freeport Squad")
    before = gm.campaign.squad.foes
    for name, breed in (("The deep", "Kraken"), ("Dock rats", "Pirate (")):
        new_page(gm, "Encounter", name)
        gm.click("Add foes")
        gm.choose("Foes", breed)
        gm.type("Called", "" if breed == "Kraken" else "Dock rat")
        gm.click("Add them")
        gm.type("Treasure", 90)
    assert gm.campaign.squad.foes == before
    gm.restart()
    deep = page_called(gm.campaign, "The deep")
    start(gm, "Dock rats")
    squad = gm.campaign.squad
    assert [foe.name for foe in squad.foes[len(before) :]] == ["Dock rat"]
    assert (gm.window.frame.place, squad.treasure) == ("Fight", 90)
    assert (gm.campaign.page(deep.id), squad.encounters[deep.id].foes[0].breed) == (deep, "Kraken")


def test_a_person_of_freeport_rolls_signs_on_and_commands_a_ship(gm):
    gm.open_small("Freeport Squad")
    gm.window.frame.store.apply("End it", lambda c: c.with_game(fight=None, sea=None, foes=()))
    new_page(gm, "Person", "Black Ivy")
    gm.choose("Pirate die", "d12")
    gm.click("Pirate")
    assert "d12" in gm.reads()
    gm.press("Esc")
    gm.menu("Bring into play", "Sign on")
    gm.click("Sign on")
    assert [(foe.name, foe.ally) for foe in gm.campaign.squad.foes] == [("Black Ivy", True)]
    gm.press("Ctrl+Z")
    gm.menu("Bring into play", "Command a warship")
    gm.click("Command a warship")
    squad = gm.campaign.squad
    assert [(foe.name, foe.id) for foe in squad.foes] == [("Black Ivy", squad.sea.theirs.captain)]


def test_on_the_account_a_ship_is_prepared_and_a_fence_buys_plunder(gm):
    gm.open_small("On the Account")
    prizes = gm.campaign.account.prizes
    new_page(gm, "Encounter", "The plate ship")
    gm.click("Add a ship")
    gm.type("Cargo", "Silver")
    gm.click("Keep these")
    assert gm.campaign.account.prizes == prizes
    start(gm, "The plate ship")
    her = gm.campaign.account.prizes[-1]
    assert (her.cargo, her.next_step, gm.window.frame.place) == ("Silver", "Fight", "Prizes")

    new_page(gm, "Person", "Mendes, fence")
    rate(gm, Awareness=4)
    gm.click("Awareness")
    type_dice(gm, 5, 8)
    gm.click("Write it in the log")
    assert (gm.campaign.log[-1].text, gm.campaign.log[-1].secret) == (
        "Someone, Awareness: success.",
        True,
    )
    gm.menu("Bring into play", "Fence our Plunder")
    gm.click("Roll the dice")
    gm.press("Return")
    turn_to(gm, "Mendes")
    assert "cashed out to Mendes" in gm.reads()


def test_a_miniatures_fight_is_kept_for_later(gm):
    gm.open_small("Miniatures")
    fight = gm.campaign.miniatures.fight
    new_page(gm, "Encounter", "Next week")
    gm.click("Keep that fight here")
    assert gm.campaign.miniatures.fight is None
    gm.restart()
    start(gm, "Next week")
    assert gm.campaign.miniatures.fight.units == fight.units
    assert gm.window.frame.place == "Miniatures"


def test_a_person_rolls_pardons_commands_duels_and_signs_on(sample):
    gm, size = sample, sample.campaign.size
    gm.press("Ctrl+K")
    gm.type("A person, ship, rule, log entry or command", "Add a person", then="Return")
    gm.type("Name", "Woodes Rogers, governor, a hard man", then="Return")
    assert gm.campaign.size == size
    rate(gm, Charisma=3, Negotiation=2, **{"Another skill": "Duelling", "Its rank": 4})
    gm.click("Negotiation")
    assert "Charisma 3, Negotiation 2" in gm.reads()
    gm.result(2)
    assert gm.campaign.log[-1].text == "Someone, Negotiation: 2 Successes."

    gm.menu("Bring into play", "Give a pardon")
    gm.choose("Who asks", "Cuffee")
    gm.click("Go before them")
    gm.result(1)
    assert "Cuffee is granted the King’s Pardon by Woodes Rogers." in gm.reads()

    gm.menu("Bring into play", "Command a warship")
    gm.click("Send her")
    assert gm.campaign.navy.hunters[-1].commander == page_called(gm.campaign, "Woodes Rogers").id

    turn_to(gm, "Woodes Rogers")
    gm.menu("Bring into play", "Fight a duel")
    assert "The players will see this name" in gm.reads()
    gm.click("Begin the duel")
    challenger = gm.campaign.duels.current.duellists[0]
    assert (challenger.name, challenger.rank) == ("Woodes Rogers", 4)

    turn_to(gm, "Woodes Rogers")
    gm.menu("Bring into play", "Sign on")
    gm.click("Sign on")
    hand = gm.campaign.people[-1]
    assert (hand.name, hand.skill("Negotiation"), gm.campaign.size) == (
        "Woodes Rogers",
        2,
        size + 1,
    )
    assert (hand.story, hand.notes) == ("", "A hard man")


def test_a_brawl_is_started_from_its_pin_and_its_treasure_is_found_once(sample):
    gm, chest = sample, sample.campaign.balance(CHEST)
    new_page(gm, "Encounter", "Tavern brawl")
    write(gm, "What the players know", "A stool flies.")
    gm.click("Add foes")
    gm.type("Who they are", "Logwood cutters", then="Return")
    gm.type("Treasure", 40)
    gm.click("Pin to the Table")
    gm.go("Table")
    gm.click("Start Tavern brawl")
    gm.click("Begin")
    assert "A stool flies." in gm.players_see
    gm.click("Logwood cutters")
    assert "Seasoned crew" in gm.reads()
    gm.result(1)
    gm.click("Lower Logwood cutters")
    assert gm.campaign.company.encounters[gm.campaign.notebook[-1].id].foes[0].count == 5
    gm.click("Put it in the chest")
    gm.click("Make it ready again")
    assert (gm.campaign.balance(CHEST), gm.can_click("Put it in the chest")) == (chest + 320, False)
