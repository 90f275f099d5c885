"""Playing on after a capture, in both games that take prizes."""

import pytest

from quarterdeck_rules.company.checks import vote_check
from quarterdeck_rules.company.politics.votes import count_vote
from quarterdeck_rules.company.voyage.provisions import mouths
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.passing import set_sail
from quarterdeck_rules.shared import recap
from quarterdeck_rules.shared.roster import name_a_hand, sign_on
from quarterdeck_rules.ship.fleet import muster
from quarterdeck_rules.ship.tables import TRACKS
from tests.support.account_builders import type_dice
from tests.support.builders import rolled, who
from tests.support.routines import a_warship_attacks, found_the_dagger
from tests.support.voyages import sea


def be_captured(gm, game):
    found_the_dagger(gm) if game == "company" else gm.open_small("On the Account")
    gm.window.frame.store.apply("Sign on", sign_on, "Old Tom", "Cook")
    a_warship_attacks(gm, "Scarborough", "A sixth rate")
    gm.menu("More", "Strike our colours")
    gm.click("Give the order")
    gm.click("End the fight")


@pytest.mark.parametrize("game", ["company", "account"])
def test_only_those_let_out_sail_fight_and_supply_a_skill(gm, game):
    be_captured(gm, game)
    assert muster(gm.campaign, gm.campaign.flagship).working == 0
    with pytest.raises(RuleError, match="nobody to sail"):
        set_sail(gm.campaign, {}, sea())

    posts = gm.campaign.flagship.posts
    free = gm.campaign.person(posts[0].person)
    held = [each.name for each in gm.campaign.named_crew if each != free]
    gm.click(f"Release: {free.name}")
    gm.restart()
    gm.go("Ship")
    assert "Cannot sail: 4 sailors short" in gm.reads(), "a boat needs 5"
    assert not [name for name in held if name in gm.reads()]
    a_warship_attacks(gm, "Rose", "A sixth rate")
    assert "\n1 hand\n" in gm.reads()
    assert not [name for name in held if name in gm.reads()]


def test_a_prisoner_is_out_of_reach_of_a_punishment(gm):
    be_captured(gm, "company")
    gm.click("Release: Inês")
    gm.go("Council")
    gm.menu("Other business", "A punishment")
    who = gm.find("Who is punished")
    assert [who.itemText(index) for index in range(who.count())] == ["Inês, master"]


def test_prisoners_neither_eat_nor_vote(gm):
    be_captured(gm, "company")
    assert mouths(gm.campaign) == gm.campaign.size, "or the top bar would promise years of food"
    with pytest.raises(RuleError, match="nobody to vote"):
        count_vote(gm.campaign, "Sail for Nassau", rolled(1))
    gm.click("Release: Inês")
    gm.click("Escape: Cuffee")
    gm.result(1)
    assert mouths(gm.campaign) == 2
    voters = set(vote_check(gm.campaign, breaks_an_article=False).rollers.names.values())
    assert voters == {"Inês", "Cuffee", "Any hand"}
    assert who(gm.campaign, "Salazar") in gm.campaign.crew, "he keeps his office and his share"


@pytest.mark.parametrize("game", ["company", "account"])
def test_the_hands_are_released_together_in_one_step(gm, game):
    be_captured(gm, game)
    before = gm.campaign
    kept, *others = [each for each in before.crew if not each.player]
    gm.click("Release the hands")
    gm.click(f"Let out: {kept.title}")
    gm.click("Let them out")
    assert gm.campaign.at_liberty == others
    gm.press("Ctrl+Z")
    assert gm.campaign == before


@pytest.mark.parametrize("game", ["company", "account"])
def test_the_hands_are_tried_together_and_only_the_ticked_hang(gm, game):
    be_captured(gm, game)
    before = gm.campaign
    hanged, *others = [each for each in before.crew if not each.player]
    gm.click("Try the hands together")
    gm.result(0, then="Tab") if game == "company" else type_dice(gm, 1, 10, then="Tab")
    gm.click(f"Hanged: {hanged.title}")
    gm.click("Accept")
    assert gm.campaign.person(hanged.id).standing is Standing.DEAD
    assert {gm.campaign.person(each.id).standing for each in others} == {Standing.GONE}
    assert gm.campaign.game.in_prison() == {each.id for each in before.crew if each.player}
    gm.press("Ctrl+Z")
    assert gm.campaign == before


@pytest.mark.parametrize("game", ["company", "account"])
def test_hands_who_are_acquitted_together_go_free(gm, game):
    be_captured(gm, game)
    waits, *others = [each for each in gm.campaign.crew if not each.player]
    gm.click("Try the hands together")
    gm.result(3, then="Tab") if game == "company" else type_dice(gm, 10, 1, then="Tab")
    assert "Hanged:" not in gm.reads()
    gm.click(f"Acquitted: {waits.title}")
    gm.click("Accept")
    assert gm.campaign.at_liberty == others


@pytest.mark.parametrize(("successes", "verdict"), [(0, "To hang in chains"), (3, "Acquitted")])
def test_the_players_see_one_verdict_on_all_the_hands(gm, successes, verdict):
    be_captured(gm, "company")
    hands = sum(each.count for each in gm.campaign.crew if not each.player)
    gm.click("Follow")
    gm.click("Try the hands together")
    gm.result(successes)
    assert {f"{hands} hands", verdict} <= set(gm.players_see)
    assert not [entry for entry in gm.campaign.log if "Hanged" in entry.text]


@pytest.mark.parametrize("game", ["company", "account"])
def test_the_longboat_needs_no_repair_and_gives_way_to_the_first_ship(gm, game):
    be_captured(gm, game)
    boat = gm.campaign.flagship
    assert [boat.left(each) for each in TRACKS] == [boat.full(each) for each in TRACKS] == [5, 5, 1]
    gm.go("Ship")
    for name in ("Revenge", "Fancy"):
        gm.menu("Ships", "Add a ship")
        gm.type("Ship’s name", name)
        gm.click("Add her")
    assert [ship.name for ship in gm.campaign.fleet] == ["Revenge", "Longboat", "Fancy"]
    assert gm.campaign.flagship.posts == boat.posts


@pytest.mark.parametrize("game", ["company", "account"])
def test_a_busy_recap_keeps_the_lost_ship_and_the_captains_trial(gm, game):
    be_captured(gm, game)
    captain, lost = gm.campaign.holder_of("Captain"), gm.campaign.ships[0]
    gm.click(f"Trial: {captain.name}")
    gm.result(0) if game == "company" else type_dice(gm, 1, 10, then="Return")
    campaign = gm.campaign
    for number in range(40):
        campaign = campaign.logged(f"Landfall {number}.", notable=True)
    told = [entry.text for entry in recap.highlights(campaign, campaign.session)]
    assert len(told) == 6
    assert f"The {lost.name} is lost." in told
    assert [text for text in told if captain.name in text and "for piracy" in text]


@pytest.mark.parametrize("game", ["company", "account"])
def test_a_hand_who_is_named_in_prison_stays_there(gm, game):
    be_captured(gm, game)
    group = next(each for each in gm.campaign.crew if each.is_group)
    gm.window.frame.store.apply("Name a hand", name_a_hand, group.id, "Ned")
    assert not gm.campaign.at_liberty
    gm.click("Release: Ned")
    assert [each.name for each in gm.campaign.at_liberty] == ["Ned"]
