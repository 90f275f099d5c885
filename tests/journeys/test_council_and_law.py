"""Votes, hearings, pardons and trials, by clicks and keys."""

import pytest

from quarterdeck_rules.company.law.evidence import standing_at_law
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.people import Standing
from tests.support.between_prizes import infamy, take, vote
from tests.support.builders import prize_of, purse, who
from tests.support.routines import found_the_dagger, prepare


@pytest.fixture
def gm(gm):
    found_the_dagger(gm)
    gm.go("Table")
    return gm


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
