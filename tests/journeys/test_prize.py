"""The main job, by clicks and keys: a company, its articles, and a prize from rumour to pay."""

from quarterdeck_rules.company.books import arrears
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.people import Standing
from tests.support.builders import OFFICERS, prize_of, purse, who
from tests.support.routines import found_the_dagger, pair, prepare


def sell_and_reserve(gm):
    gm.result(2)
    gm.type("Reserve for stores and powder", 120)


def test_the_providence_from_rumour_to_spree(gm):
    found_the_dagger(gm)
    assert "signed 9 March 1718" in gm.reads()
    gm.go("Company")
    assert "Company 60 hands, 64 shares" in gm.reads()

    prepare(gm)
    gm.result(1, boons=2, then="")
    assert "Two Boons: her cargo: rum, linen and sugar" in gm.reads()
    gm.click("Accept the result")

    for successes in (0, 3, 3):
        gm.result(successes)

    gm.result(1)
    assert "Morale 3 → 4 · Infamy 0 → 1" in gm.reads()
    gm.click("Take the prize")
    assert [lot.name for lot in gm.campaign.flagship.hold] == ["Rum", "Linen", "Sugar"]

    gm.click("People aboard")
    assert "None held" in gm.reads()
    gm.click("On to Appraisal")
    gm.choose("Who rolls", "Cuffee")
    gm.choose("Skill", "Craft")
    gm.result(1)
    assert "Fair, 4,000" in gm.reads()

    gm.choose("Who rolls", "Salazar")
    assert "Pick up 2 Mastery, 1 Ability and 2 Difficulty." in gm.reads()
    gm.result(2, then="")
    gm.click("Sell for 1,800")

    gm.type("Reserve for stores and powder", 120)
    assert "26¼ pieces a share" in gm.reads()
    gm.click("Show players")
    assert "is shared out" not in gm.players_see
    gm.click("Pay the shares")
    campaign, paid_screen = gm.campaign, gm.players_see
    assert [purse(campaign, name) for name in OFFICERS.values()] == [53, 53, 40, 40, 40, 33, 33]
    assert purse(campaign, "53 hands") == 53 * 26
    assert campaign.balance(CHEST) == 10 * 8
    assert morale(campaign) == 4, "the capture and the pay are one event"
    assert {"Providence", "is shared out", "26¼"} <= set(paid_screen)
    for label, value in {
        "Sold at 45 in 100": "1,800",
        "Stores and powder": "−120",
        "To 64 shares": "1,680",
        "Salazar": "53",
        "Cuffee": "33",
        "Each hand": "26",
        "To the chest": "10",
    }.items():
        assert pair(paid_screen, label, value)

    gm.click("Undo: Pay the shares")
    assert "26¼" not in gm.players_see
    assert purse(gm.campaign, "Salazar") == gm.campaign.balance(CHEST) == 0
    assert gm.can_click("Pay the shares")
    gm.click("Redo: Pay the shares")
    assert (gm.campaign, gm.players_see) == (campaign, paid_screen)

    gm.choose("How Cuffee spends", "Spree")
    assert gm.find("Days for Cuffee").text() == "11"
    gm.click("Spend 33")
    assert purse(gm.campaign, "Cuffee") == 0

    gm.click("Nassau buys our goods and asks nothing: it is a Base")
    gm.click("Close the prize")
    finished = gm.campaign
    assert not any(settled.skipped for settled in prize_of(finished).settled)
    assert not prize_of(finished).is_open

    gm.restart()
    assert gm.campaign == finished
    assert gm.players_see == ["Quarterdeck"], "their window comes back behind the curtain"
    gm.go("Prizes")
    gm.pick_row("Prizes", "Providence")
    gm.click("Spending")
    assert "Cuffee: Spree of 11 days: 33" in gm.reads()
    gm.click("Show players")
    assert gm.players_see == paid_screen
    gm.go("Ledger")
    assert "The Providence | The chest | Left over from the shares | 10" in gm.reads()


def test_injuries_beyond_the_pot_are_owed_and_paid_first_from_the_next_prize(gm):
    found_the_dagger(gm)
    prepare(gm)
    gm.click("Boarding")
    gm.menu("By hand", "Call it: carried by boarding")
    for number in (1, 2, 3):
        gm.menu("Add a casualty", "One of the 53 hands")
        gm.choose(f"Fate of casualty {number}", "Limb")
    gm.menu("Add a casualty", "Dunn")
    gm.type("Injury pay for casualty 4", 100)
    gm.click("Take the prize")
    assert arrears(gm.campaign) == 2500 * 8

    gm.result(1)
    sell_and_reserve(gm)
    assert "Injury pay, of 2,500 due: −1,680" in gm.reads()
    gm.click("Pay the shares")
    assert arrears(gm.campaign) == 820 * 8
    assert purse(gm.campaign, "Salazar") == 0
    gm.go("Table")
    assert "Injury pay of 820 pieces is owed." in gm.reads()

    gm.restart()
    prepare(gm, "Marigold")
    gm.click("Fence")
    sell_and_reserve(gm)
    assert "Arrears of injury pay: −820\nTo 64 shares: 860" in gm.reads()
    gm.click("Pay the shares")
    assert arrears(gm.campaign) == 0
    assert purse(gm.campaign, "Dunn") == 100 + 21, "a share and a half of 860 is 20.16"
    assert [prize.is_open for prize in gm.campaign.company.prizes] == [True, True]


def test_a_failed_appraisal_shows_the_players_no_value_before_the_sale(gm):
    found_the_dagger(gm)
    prepare(gm)
    gm.click("Appraisal")
    gm.result(0)
    gm.click("Show players")
    gm.result(2, then="")
    assert "1,800" in gm.reads()
    assert pair(gm.players_see, "Worth", "Not known")
    assert not any(leak in " ".join(gm.players_see) for leak in ("4,000", "Fair", "1,800", "28"))
    gm.click("Sell for 1,800")
    assert pair(gm.players_see, "Sold at 45 in 100", "1,800 pieces")


def test_ranks_five_and_one_with_a_roll_of_23_light_row_73(sample):
    gm = sample
    gm.go("Duels")
    gm.type("First duellist", "Polly")
    gm.type("Second duellist", "Nancy")
    for _ in range(4):
        gm.click("Raise the second rank")
    gm.type("d100", 23, then="Return")
    assert gm.find("Duel table").current == 73
    for words in ("23 + 50 = 73", "73 | Nancy | Nancy takes the round. | House", "51 to 150"):
        assert words in gm.reads()
    assert "Nancy’s round: 94%\nDrawn: 1%\nPolly’s round: 5%" in gm.reads()


def test_reopening_the_sale_takes_the_pay_back_and_nobody_is_paid_twice(sample):
    gm = sample
    gm.click("Carry on")
    gm.result(2)
    gm.click("Pay the shares")
    gm.click("A Spree for all")
    gm.click("Spend 1,557")
    gm.click("Fence")
    gm.click("Reopen this step")
    assert "Shares and Spending went by this step" in gm.reads()
    gm.click("Reopen")
    assert purse(gm.campaign, "Salazar") == 0
    assert len(gm.campaign.flagship.hold) == 3

    gm.click("Set the price myself")
    gm.type("Price", "760", then="Return")
    gm.click("Sell for 760")
    gm.click("Pay the shares")
    assert purse(gm.campaign, "Salazar") == 20
    assert gm.campaign.balance(CHEST) == (412 + 1) * 8, "two half pieces could not be rounded up"


def test_a_sale_and_coin_and_an_owners_claim(gm):
    found_the_dagger(gm)
    prepare(gm, coin=200)
    gm.click("Fence")
    assert not gm.can_click("Have a court condemn it")
    assert "she was not taken under a commission" in gm.reads()
    gm.result(2)
    gm.click("Add an outside claim")
    gm.type("How much", "20%")
    gm.click("Add it")
    account = "1,800\nCoin and plate: 200\nThe owners: −400\nTo 64 shares: 1,600"
    assert account in gm.reads()
    gm.click("Pay the shares")
    assert purse(gm.campaign, "Salazar") == 50


def test_a_fight_a_hit_in_the_chase_and_a_ship_kept(gm):
    found_the_dagger(gm)
    prepare(gm)
    gm.click("Skip this step")
    gm.result(3)
    gm.menu("By hand", "A hit on her")
    gm.type("Hit location, d10", 5)
    gm.type("Damage", 6)
    gm.click("Apply the hit")
    gm.result(0)
    gm.result(1)
    for ours, theirs in ((0, 3), (1, 3), (2, 0), (1, -1)):
        gm.click("Board her")
        gm.result(ours)
        gm.result(theirs)
    assert "Carried by boarding" in gm.reads()
    assert len(prize_of(gm.campaign).casualties) == 5, "3 for her 22, half of 2 twice, half of 1"
    assert gm.campaign.size == 60, "nothing befalls them until the GM says so"
    gm.click("Quarter is given")
    assert "Morale −2: article IV, on quarter, is broken" in gm.reads()
    gm.click("Keep the ship, with a prize crew of 20")
    gm.click("Take the prize")
    assert morale(gm.campaign) == 1
    gm.go("Ship")
    gm.choose("Which ship", "Providence")
    assert "14 / 20" in gm.reads()
    assert "Can sail, but 40 hands short of fighting" in gm.reads()


def test_people_held_aboard_are_heard_and_a_lost_vote_chooses_nothing(gm):
    found_the_dagger(gm)
    prepare(gm, held=12)
    gm.click("Fence")
    gm.result(2)
    assert "Their fate is settled before any goods are." in gm.reads()

    gm.click("People aboard")
    gm.type("Their name", "Abena")
    gm.result(1)
    assert "Choose which motion is put to the Company." in gm.reads()
    gm.click("Set them ashore, with food and water")
    gm.result(0)
    assert len(gm.campaign.people) == 8
    gm.click("Offer each a place in the crew")
    gm.type("How many choose to join", 5)
    gm.click("A show of hands, in place of the roll")
    gm.click("The motion is carried")

    assert gm.campaign.size == 65
    assert who(gm.campaign, "Abena").shares == 0
    assert who(gm.campaign, "7 passengers").standing is Standing.PASSENGER
    assert gm.campaign.ledger == ()

    gm.go("Table")
    assert "7 passengers are to be set ashore." in gm.reads()
    gm.click("Land them")
    gm.click("Set them ashore")
    assert who(gm.campaign, "7 passengers").standing is Standing.GONE
    assert (gm.campaign.size, gm.can_click("Land them")) == (65, False)


def test_a_company_of_70_is_founded_within_eight_clicks(gm):
    gm.click("Found a company")
    gm.click("Found the company")
    assert gm.campaign.size == 70
    assert len({person.name for person in gm.campaign.named_crew}) == 7
    assert gm.clicks <= 8


def test_a_routine_prize_is_paid_within_fourteen_clicks(sample):
    gm = sample
    # Dice that always do well: each Mastery die shows two Successes.
    gm.dice.randint = lambda low, high: min(high, 4 if high == 12 else 3 if high == 6 else 2)
    gm.clicks = 0
    for button in ("New prize", "Roll", "Accept the result", "Make sail", "Hail her"):
        gm.click(button)
    for button in ("Take the prize", "Roll", "Accept the appraisal", "Roll"):
        gm.click(button)
    gm.click(next(line for line in gm.reads().split("\n") if line.startswith("Sell for")))
    gm.click("Pay the shares")
    assert prize_of(gm.campaign).division.a_share > 0
    assert gm.clicks <= 14
