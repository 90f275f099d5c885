"""Life between prizes, by clicks and keys."""

import datetime

import pytest
from PySide6.QtWidgets import QCheckBox

from quarterdeck_rules.company.body.sick_bay import number_sick
from quarterdeck_rules.company.infamy import infamies
from quarterdeck_rules.company.law.evidence import standing_at_law
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.people import Standing
from tests.support.builders import prize_of, purse, who
from tests.support.routines import found_the_dagger, prepare


@pytest.fixture
def gm(gm):
    found_the_dagger(gm)
    gm.go("Table")
    return gm


def set_date(gm, date):
    gm.click("9 March 1718")
    gm.type("Date", date, then="Return")


def take(gm, name="Marigold", **details):
    prepare(gm, name, **details)
    gm.click("Boarding")
    gm.result(1)


def pass_time(gm, days, living="At sea"):
    gm.go("Table")
    gm.click("Pass time")
    gm.click(living)
    gm.type("Days", days, then="")


def vote(gm, successes, motion=None):
    if motion:
        gm.type("The motion", motion)
    gm.result(successes)


def infamy(gm, name):
    return infamies(gm.campaign)[who(gm.campaign, name).id]


def test_the_vote_on_the_marigold(gm):
    gm.click("Raise Morale")
    gm.click("Vote")
    assert "Pick up 2 Mastery, 1 Ability, 1 Boon and 2 Difficulty." in gm.reads()
    vote(gm, 2, "Attack the Marigold")
    assert gm.campaign.log[-1].text == "Salazar moves: Attack the Marigold. It is carried."
    take(gm)
    gm.click("Take the prize")
    gm.result(1)
    gm.result(2)
    gm.click("Pay the shares")
    assert morale(gm.campaign) == 5, "no loss and full shares are one event"


def test_four_months_at_sea_are_one_list_and_one_undo(gm):
    set_date(gm, "1 December 1717")
    gm.turn_to_rule("Provisions")
    gm.click("Provisions are counted")
    gm.go("Table")
    before, gm.clicks = gm.campaign, 0
    gm.click("Pass time")
    gm.click("At sea")
    gm.click("With weather, and sails to sight")
    gm.type("Until", "1 April 1718", then="")
    size, first = gm.front.size(), gm.visible(QCheckBox)[1]
    assert first.accessibleName().startswith("2 February to 16 March, 3 times")
    assert first.accessibleName().endswith("This would break the Company")
    assert not first.isChecked(), "0 needs a yes"
    assert "7 January to 1 April, 13 times: scurvy takes hold of 5 hands" in gm.reads()
    gm.click("List repeats one by one")
    dry = [tick for tick in gm.visible(QCheckBox) if "without a prize" in tick.accessibleName()]
    days = {tick.accessibleName().partition(":")[0]: tick for tick in dry}
    assert len(days) == 5
    assert {day for day, tick in days.items() if tick.isChecked()} == {"22 December", "12 January"}
    gm.click(days["12 January"].accessibleName())
    assert "1 March: a season at sea, the Dagger gains 1 Foul" in gm.reads()
    assert gm.front.size() == size
    assert gm.campaign is before
    gm.click("Pass 121 days")
    assert gm.clicks - 3 <= 3, "waiving one, and the weather, aside"

    after = gm.campaign
    assert (after.date, morale(after), after.size) == (datetime.date(1718, 4, 1), 2, 60)
    assert after.company.bottom_of("ship-1").foul == 1
    assert sum("Scurvy takes hold" in entry.text for entry in after.log) == 13, (
        "days 37 to 121, weekly"
    )
    assert (number_sick(after), after.people) == (5, before.people)
    assert "The Dagger has Foul 1." in gm.reads()
    gm.press("Ctrl+Z")
    assert gm.campaign is before
    gm.click("Redo: Pass 121 days")
    gm.restart()
    assert gm.campaign == after


def test_two_lost_votes_no_confidence_and_a_new_captain(gm):
    gm.click("Vote")
    vote(gm, 0, "Cruise off Havana")
    gm.click("Vote")
    vote(gm, 2, "cruise off havana")
    assert "may not put it again until things change" in gm.reads()
    gm.type("The motion", "Raid Campeche")
    gm.result(0, then="")
    assert "Salazar faces No Confidence" in gm.reads()
    gm.click("Accept")

    gm.restart()
    gm.click("Hear it")
    assert "Morale 3: Hard: 3 Difficulty" in gm.reads()
    gm.result(0)
    assert who(gm.campaign, "Salazar").office == "Hand"
    gm.go("Table")
    gm.click("Elect a Captain")
    gm.choose("Whom it concerns", "Okoro")
    vote(gm, 1)
    assert gm.campaign.holder_of("Captain").name == "Okoro"
    gm.pick_row("Votes", "Cruise off Havana")
    gm.click("Things have changed: lift the bar")
    assert [each.barred for each in gm.campaign.company.politics.votes] == [False, True, False]

    gm.go("Table")
    assert "The Company has no Gunner." in gm.reads()
    gm.click("Write the articles")
    gm.click("Sign the articles")
    assert len(gm.campaign.company.articles.editions) == 2


def test_a_pardon_is_taken_and_turned(gm):
    take(gm)
    gm.click("Take the prize")
    gm.go("Law")
    gm.click("Put a pardon to the vote")
    vote(gm, 1)
    gm.go("Law")
    gm.click("Seek a pardon")
    evidence = (
        "Before 5 January 1718: Nothing\nOn or after 5 January 1718: 1 deed\nTook the Marigold"
    )
    assert evidence in gm.reads()
    gm.result(1, then="")
    assert "Not covered: 1 later deed" in gm.reads()
    gm.click("Accept")
    assert (infamy(gm, "Salazar"), "Salazar | 0 | £100 | King’s Pardon" in gm.reads()) == (0, True)

    take(gm, "Providence")
    assert "The pardon is turned for Salazar" in gm.reads()
    gm.click("Take the prize")
    assert infamy(gm, "Salazar") == 2
    gm.go("Law")
    gm.click("Seek a pardon")
    assert "will never have another" in gm.reads()


@pytest.mark.parametrize(
    ("successes", "sentence", "standing"),
    [
        (0, "Hanged in chains", Standing.GONE),
        (1, "Seven years’ servitude", Standing.GONE),
        (2, "Acquitted", Standing.CREW),
    ],
)
def test_a_trial(gm, successes, sentence, standing):
    prepare(gm, coin=640)
    gm.click("Shares")
    gm.click("Pay the shares")
    gm.go("Law")
    gm.pick_row("Names", "Cuffee")
    gm.click("Stand trial")
    gm.choose("Difficulty", "Hostile court")
    for words in (
        "4 Difficulty",
        "Shared in plunder: Yes",
        "A plea of being forced: Will not be heard",
    ):
        assert words in gm.reads()
    gm.result(successes)
    cuffee = who(gm.campaign, "Cuffee")
    assert (standing_at_law(gm.campaign, cuffee.id), cuffee.standing) == (sentence, standing)


def test_a_player_is_marooned_week_by_week(gm):
    gm.go("Company")
    gm.menu("More for the sick list", "Maroon someone")
    gm.choose("Whom it concerns", "Cuffee")
    vote(gm, 1)
    assert gm.campaign.size == 59
    pass_time(gm, 60, "In port, sleeping aboard")
    assert "Time stops on 16 March 1718. Cuffee’s player rolls for the marooning." in gm.reads()
    for left in (8, 4, 0):
        gm.click("Pass 7 days")
        gm.go("Table")
        gm.click("Roll for Cuffee")
        assert "No water: Severe: 4 Difficulty" in gm.reads()
        gm.result(0)
        assert (f"{left} of 12 Strain left" if left else "Incapacitated") in gm.reads()
        gm.go("Table")
        gm.click("Go on")
    gm.click("Pass 1 day")
    gm.go("Company")
    gm.click("Roll to survive")
    assert "Fortitude" in gm.reads()
    gm.result(0)
    gm.type("d10", 2, "Return")
    assert [injury.name for injury in who(gm.campaign, "Cuffee").injuries] == ["A flesh wound"]
    gm.menu("More for Cuffee", "A Peril Point brings a sail: a friend")
    assert gm.campaign.size == 60


def test_a_players_ague_with_care_and_bark_reaches_his_other_checks(gm):
    gm.go("Company")
    gm.menu("More for the sick list", "Someone falls ill")
    gm.choose("Who", "Cuffee")
    gm.choose("Illness", "Ague")
    gm.click("Put them on the list")
    gm.click("Bark")
    gm.click("Give care to Cuffee")
    gm.result(2)
    pass_time(gm, 5)
    gm.click("Pass 1 day")
    gm.click("Roll for Cuffee")
    assert "Pick up 2 Ability, 3 Boon and 2 Difficulty." in gm.reads()
    gm.result(0)
    assert "8 of 12 Strain left" in gm.reads()
    gm.click("Dice tray")
    gm.choose("Who rolls", "Cuffee")
    assert "Ague: 1 Bane" in gm.reads()


def test_careening(gm):
    gm.go("Ship")
    for button in ("Raise Foul", "Lower Hull", "Lower Hull", "Careen"):
        gm.click(button)
    gm.result(1)
    pass_time(gm, 9)
    assert "The Dagger is hove down until 14 March 1718, and cannot sail." in gm.reads()
    gm.click("In port, sleeping aboard")
    gm.click("Pass 9 days")
    assert (gm.campaign.company.bottom_of("ship-1").foul, gm.campaign.flagship.hull_damage) == (
        0,
        1,
    )


def test_a_spree_for_all_runs_into_tavern_credit(gm):
    prepare(gm, coin=640)
    gm.click("Shares")
    gm.click("Pay the shares")
    gm.go("Table")
    gm.clicks = 0
    for button in ("Pass time", "On a Spree", "Pass 7 days"):
        gm.click(button)
    # A hand has 10 and credit for 10: six days at 3. The captain's 20 and 10 last all week.
    assert (purse(gm.campaign, "53 hands"), purse(gm.campaign, "Salazar"), gm.clicks) == (
        -8 * 53,
        -1,
        3,
    )
    gm.go("Ledger")
    gm.menu("The tavern debt of Salazar", "The tavern calls it in")
    gm.go("Table")
    assert "The tavern calls in 1 piece from Salazar." in gm.reads()


def test_a_reminder_and_a_joiners_share_each_stop_the_clock(gm):
    prepare(gm, held=3)
    gm.click("People aboard")
    gm.click("Offer each a place in the crew")
    gm.type("How many choose to join", 1)
    gm.type("Their name", "Abena")
    gm.result(1)
    gm.go("Table")
    gm.click("Add a reminder")
    gm.type("Reminder", "Calloway’s ship is due")
    gm.type("Date", "12 March 1718", then="Return")
    assert "8 April 1718 | in 30 days | A vote on a share for Abena" in gm.reads()
    pass_time(gm, 40, "In port, sleeping aboard")
    for button in ("Pass 3 days", "Go on", "Pass 27 days"):
        gm.click(button)
    gm.go("Table")
    gm.click("Put it")
    vote(gm, 1)
    assert who(gm.campaign, "Abena").shares is None


def test_withholding_a_share_breaks_the_company_only_with_a_yes_and_it_is_re_formed(gm):
    gm.click("Lower Morale")
    prepare(gm, coin=640)
    gm.click("Shares")
    gm.menu("Withhold a share", "Salazar")
    gm.click("Morale −2: article II, on shares, is broken. This breaks the Company")
    assert "Lacroix faces No Confidence" in gm.reads()
    gm.click("Pay the shares")
    assert (
        morale(gm.campaign),
        purse(gm.campaign, "Salazar"),
        gm.campaign.balance(CHEST) >= 160,
    ) == (0, 0, True)
    gm.go("Table")
    gm.click("Vote")
    assert "A broken Company cannot vote." in gm.reads()
    gm.click("Re-form it")
    gm.choose("New captain", "Dunn")
    gm.type("Deserters", 10, then="Return")
    assert (morale(gm.campaign), gm.campaign.size, gm.campaign.holder_of("Captain").name) == (
        3,
        50,
        "Dunn",
    )


def test_authority_a_punishment_and_a_breach_in_council(gm):
    gm.go("Council")
    gm.menu("Other business", "Authority check")
    gm.result(1, index=0, then="")
    gm.result(1, index=1, then="")
    assert "They obey Lacroix" in gm.reads()
    gm.click("It is in chase or battle")
    assert "They obey Salazar" in gm.reads()
    gm.click("Accept")
    gm.menu("Other business", "A punishment")
    gm.choose("Ordered by", "The Captain alone")
    assert "Morale −1: article V, on discipline, is broken" in gm.reads()
    gm.click("Accept")
    gm.menu("Other business", "Something that moves Morale")
    gm.click("Accept")
    gm.menu("Other business", "Record a breach")
    gm.click("It was done openly")
    gm.click("Accept")
    assert morale(gm.campaign) == 3 - 1 + 1 - 2


def test_an_audience_gives_dice_and_is_secret_until_read(gm):
    gm.go("Notebook")
    gm.click("New page")
    gm.type("Name", "The governor", then="Return")
    gm.click("Change the Attitudes")
    gm.type("Marker 1", "Pirates")
    gm.choose("Attitude to marker 1", "Closed 3")
    gm.click("Keep these")
    gm.menu("Bring into play", "Go before them")
    assert "The door is shut, and there is no roll" in gm.reads()
    gm.click("Change the Attitudes")
    gm.choose("What eases marker 1", "Cover")
    gm.click("Keep these")
    gm.click("Reveal and show")
    assert "Pirates" not in str(gm.players_see)
    gm.menu("Bring into play", "Roll before them")
    assert "Their Attitudes: 2 Bane" in gm.reads()
    gm.choose("Skill", "Craft")
    assert "Their Attitudes" not in gm.reads()
    gm.click("Cancel")
    gm.menu("Bring into play", "Read the room")
    gm.result(1)
    assert "Pirates: Closed 3" in gm.players_see


def test_a_commission_a_famous_deed_and_the_navy(gm):
    gm.go("Ledger")
    gm.click("Make an entry")
    gm.type("Pieces", 1000, then="Return")
    gm.go("Law")
    gm.click("Take a commission")
    gm.click("Post the bond")
    gm.go("Chart")
    gm.click("The navy")
    gm.click("Add a Base")
    gm.click("Make it a Base")
    prepare(gm)
    gm.click("Edit her")
    gm.choose("Her flag", "British")
    gm.click("Keep these")
    gm.click("Boarding")
    gm.result(1)
    assert "this is piracy, and the bond and commission are lost" in gm.reads()
    gm.click("Take the prize")
    assert (gm.campaign.balance("bond"), prize_of(gm.campaign).commissioned) == (0, False)

    gm.go("Law")
    gm.click("Record a deed")
    gm.click("Infamy +1 for Salazar and Cuffee: a second this session, for a Fortune Point")
    gm.click("Accept")
    gm.go("Table")
    gm.click("Start a game session")
    gm.go("Law")
    gm.click("Record a deed")
    gm.click("Accept")
    gm.go("Law")
    gm.click("Record a deed")
    gm.click("Spend a Peril Point: send the San Antonio, 8 guns, from Havana")
    gm.click("Accept")
    gm.go("Table")
    assert (infamy(gm, "Salazar"), "hunted by the San Antonio" in gm.reads()) == (3, True)
    assert [change.kind for change in gm.campaign.company.points] == ["Fortune", "Peril"]


def test_a_vote_takes_three_clicks(gm):
    before, gm.clicks = gm.campaign, 0
    for button in ("Vote", "Roll the dice", "Accept"):
        gm.click(button)
    assert (len(gm.campaign.company.politics.votes), gm.clicks) == (1, 3)
    gm.click("Undo: Vote")
    assert gm.campaign is before
