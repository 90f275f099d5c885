"""Duels from the first roll to the last, by clicks and keys."""

from quarterdeck_rules.company.books import arrears
from quarterdeck_rules.core.people import Standing
from tests.support.builders import who
from tests.support.routines import nancy_meets_polly


def throw(gm, *rolls):
    for d100 in rolls:
        gm.type("d100", d100, then="Return")


def test_nancy_of_rank_five_fights_polly_of_rank_one_to_the_end(sample):
    gm = sample
    nancy_meets_polly(gm)
    gm.click("Show players")
    assert "Round 1: Polly rolls d100 + 50." in gm.reads()
    assert "Nancy’s round: 94%\nDrawn: 1%\nPolly’s round: 5%" in gm.reads()

    throw(gm, 23)
    assert gm.find("Duel table").current == 73
    assert "23 + 50 = 73" in gm.reads()
    assert "Nancy takes the round." in gm.players_see

    throw(gm, 3)
    gm.restart()
    gm.go("Duels")
    gm.click("Show players")
    assert "Has Polly room to give 2″?" in gm.reads()
    gm.click("No room: −15")
    assert "Rank 1 · −35" in gm.reads()
    assert "Round 3: Polly rolls d100 + 65." in gm.reads()

    throw(gm, 11)
    assert "Polly tries for luck. A d100 of 50 or under: 50%." in gm.reads()
    throw(gm, 88)
    assert "dead" not in " ".join(gm.players_see).lower()
    gm.click("Kill")
    assert "Nancy wins: Polly is dead." in gm.players_see

    gm.press("Ctrl+Z")
    gm.click("Try to spare")
    assert "A d100 of 95 or under" in gm.reads()
    throw(gm, 95)
    assert "Nancy wins: Polly is out of the fight." in gm.players_see
    assert "The rest of Polly’s crew within 3″ check morale." in gm.reads()
    gm.click("Settle the duel")
    assert gm.campaign.duels.current is None
    assert gm.campaign.log[-1].text.startswith("Polly against Nancy, after 3 rounds. Nancy wins")
    assert "Polly against Nancy, after 3 rounds. Nancy wins" in gm.reads(), "as the last duel"

    gm.click("Start a duel")
    gm.choose("Challenger", "Polly, met before")
    assert "Polly is out of the fight until after four hours’ sleep." in gm.reads()
    gm.click("Cancel")
    gm.click("Four hours’ sleep")
    gm.click("Let them sleep")
    assert not gm.can_click("Four hours’ sleep")


def test_the_gunner_takes_the_captaincy_with_a_pistol(sample):
    gm = sample
    owed = arrears(gm.campaign)
    gm.go("Duels")
    gm.click("Start a duel")
    gm.choose("Challenger", "Okoro")
    gm.choose("Weapon", "Pistol")
    gm.choose("Initiative", "The defender")
    gm.click("For the captaincy")
    gm.click("Raise the defender’s spare weapons")
    gm.click("Begin the duel")
    assert "Okoro has no duelling rank" in gm.reads()
    assert gm.campaign.duels.current is None
    gm.click("Let them duel anyway")
    gm.click("Begin the duel")

    throw(gm, 1, 77)
    assert "Salazar suffers a lost hand." in gm.reads()
    assert "Salazar draws a spare." in gm.reads()
    for _ in range(2):
        throw(gm, 30 if gm.campaign.duels.current.initiative else 73)
    assert "Salazar checks morale." in gm.reads()
    assert "Pressed, with three rounds lost or more (House)." in gm.reads()
    throw(gm, "00")
    gm.click("Mercy")
    assert "Okoro wins: Salazar surrenders." in gm.reads()
    assert "Okoro becomes captain in place of Salazar." in gm.reads()
    gm.click("Settle the duel")

    gm.press("Ctrl+Z")
    assert who(gm.campaign, "Salazar").office == "Captain"
    gm.click("Settle the duel")
    gm.restart()
    salazar = who(gm.campaign, "Salazar")
    assert gm.campaign.holder_of("Captain").name == "Okoro"
    assert (salazar.office, salazar.standing) == ("Hand", Standing.CREW)
    assert [injury.name for injury in salazar.injuries] == ["Lost hand"]
    assert arrears(gm.campaign) == owed + 800 * 8
    gm.go("Table")
    assert "The Company has no Gunner." in gm.reads()
    assert "A new captain calls for new articles." in gm.reads()


def challenge(gm, challenger, defender):
    """The defender has the edge, at no advantage."""
    gm.go("Duels")
    gm.click("Start a duel")
    gm.type("Challenger’s name", challenger)
    gm.choose("Defender", defender)
    gm.choose("Defender’s station", "Pirate or naval captain")
    gm.choose("Initiative", "The defender")
    gm.click("For the captaincy")
    gm.click("Begin the duel")


def test_passing_time_offers_to_sleep_off_a_duel(sample):
    gm = sample
    challenge(gm, "Nancy", "Salazar")
    throw(gm, 4)
    gm.menu("Yield", "Nancy breaks off")
    gm.click("Settle the duel")

    def a_day_passes(sleeping):
        gm.go("Table")
        gm.click("Pass time")
        gm.type("Days", 1, then="")
        offer = next(line for line in gm.reads().split("\n") if "duellist: Salazar" in line)
        if not sleeping:
            gm.click(offer)
        gm.click("Pass 1 day")
        gm.go("Duels")
        return bool(who(gm.campaign, "Salazar").injuries), gm.can_click("Four hours’ sleep")

    assert a_day_passes(sleeping=False) == (True, True)
    assert a_day_passes(sleeping=True) == (False, False)
    gm.press("Ctrl+Z")
    assert who(gm.campaign, "Salazar").injuries


def test_a_stranger_takes_command_on_the_account(gm):
    gm.open_small("On the Account")
    captain = gm.campaign.holder_of("Captain")
    challenge(gm, "Nancy", captain.name)
    throw(gm, 16)
    gm.click("Mercy")
    gm.click("Settle the duel")
    gm.restart()
    assert gm.campaign.holder_of("Captain").name == "Nancy"
    assert gm.campaign.person(captain.id).office == "Hand"


def test_a_challenge_in_freeport_squad_leaves_the_party_without_offices(gm):
    gm.open_small("Freeport Squad")
    party = gm.campaign.people
    challenge(gm, "Nancy", "Pim")
    gm.menu("Yield", "Nancy yields")
    gm.click("Mercy")
    gm.click("Settle the duel")
    assert gm.campaign.log[-1].text == "Pim keeps command."

    challenge(gm, "Polly", "Pim")
    throw(gm, 8)
    assert "becomes a hand" not in gm.reads()
    gm.click("Settle the duel")
    gm.restart()
    assert gm.campaign.log[-1].text == "Polly takes command."
    assert gm.campaign.people == party


def test_the_gm_writes_row_73_and_it_is_played(sample):
    gm = sample
    nancy_meets_polly(gm)
    gm.type("Go to a row, or search", 73, then="")
    gm.click("Write this row")
    gm.type("What happens", "{you} flicks <b>sand</b> at {foe} {sic}.")
    gm.menu("Add an effect", "A check")
    gm.choose("Check", "Tries for luck")
    gm.pick_row("Effects", "On a failure")
    gm.menu("Add an effect", "A bonus or penalty")
    gm.choose("Lasts", "For the duel")
    gm.type("By", -5, then="")
    gm.click("Keep this row")
    gm.restart()
    gm.go("Duels")
    assert "73 | Nancy | Nancy flicks <b>sand</b> at Polly {sic}. | Yours" in gm.reads()
    throw(gm, 23, 90)
    assert "Polly is at −5 for the duel." in gm.reads()
    assert "Round 2: Polly rolls d100 + 55." in gm.reads()

    gm.click("Write this row")
    gm.click("Put back the original")
    gm.click("Keep this row")
    assert "73 | Nancy | Nancy takes the round. | House" in gm.reads()
