"""What the notebook's people and encounters do in each game."""

import pytest

from quarterdeck_rules.account.prize import Step as AccountStep
from quarterdeck_rules.account.steps import haul
from quarterdeck_rules.account.steps.reopen import reopen
from quarterdeck_rules.company import attitude
from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.company.law.records import Audience, Marker
from quarterdeck_rules.company.pages import PAGES, PREPARED
from quarterdeck_rules.company.steps import fence
from quarterdeck_rules.company.steps.intelligence import generate_prize
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.scenes.notebook import directory_of
from quarterdeck_rules.shared.navy.orders import fit_out
from quarterdeck_rules.shared.notebook import play
from quarterdeck_rules.shared.notebook.encounters import start_encounter
from quarterdeck_rules.shared.notebook.links import link_to
from quarterdeck_rules.shared.notebook.pages import edit_page
from quarterdeck_rules.shared.notebook.people import sign_on_from_page
from quarterdeck_rules.squad import pages as squad
from quarterdeck_rules.squad.characters import add_ship, remove_ship
from quarterdeck_rules.squad.stuff import Ship
from tests.support.account_builders import crew_of, searched
from tests.support.notebooks import link, with_page
from tests.support.squad_builders import ABU, pair


@pytest.fixture
def before_a_fence(campaign):
    campaign = with_page(campaign, "Calloway", skills=[{"name": "Negotiation", "rank": 4}])
    them = Audience(id="page-1", markers=[Marker(name="Pirates", attitude="Welcome 2")])
    return attitude.face(attitude.keep_audience(campaign, them), "page-1")


def test_a_fence_brings_his_negotiation_and_his_attitudes_in_secret(before_a_fence):
    check = fence.fence_check(before_a_fence)
    against, (*_, felt) = check.difficulties[0], check.rollers.reasons(*check.rollers.suggested)
    assert (against.dice, against.secret) == (Pool(difficulty=4), True)
    assert (felt.dice, felt.secret) == (Pool(boon=2), True)
    nobody = fence.fence_check(attitude.face(before_a_fence, ""))
    assert nobody.difficulties == check.difficulties[1:]


def test_attitudes_stay_with_a_place_and_go_with_a_removed_page(before_a_fence):
    place = play.change_kind(before_a_fence, PAGES, "page-1", PageKind.PLACE)
    assert place.company.audiences == before_a_fence.company.audiences
    gone = play.remove(before_a_fence, PAGES, "page-1").company
    assert (gone.audiences, gone.facing) == ((), "")


def test_one_signs_on_once_with_no_secret_in_their_story(campaign):
    campaign = with_page(campaign, "Hume")
    campaign = with_page(campaign, "Abeni", public=f"She fled {link(campaign, 'Hume')}.")
    campaign = sign_on_from_page(campaign, "page-2", "Surgeon")
    assert (campaign.people[-1].office, campaign.people[-1].story) == (
        "Surgeon",
        "She fled someone.",
    )
    with pytest.raises(RuleError, match="already in the crew"):
        sign_on_from_page(campaign, "page-2", "Hand")


def test_an_encounter_starts_once_unless_it_is_made_ready_again(campaign, dice):
    campaign = with_page(campaign, "A sail", "encounter")
    campaign = PREPARED.change(campaign, "page-1", ship=generate_prize(campaign, dice))
    started = start_encounter(campaign, PAGES, "page-1", known=False)
    assert not [
        each for each in started.log if "A sail" in each.text + each.linked and not each.secret
    ]
    with pytest.raises(RuleError, match="has been started"):
        start_encounter(started, PAGES, "page-1", known=False)
    twice = start_encounter(edit_page(started, "page-1", done=False), PAGES, "page-1", known=True)
    assert [(her.id, her.ship.id) for her in twice.company.prizes] == [
        ("prize-1",) * 2,
        ("prize-2",) * 2,
    ]
    assert play.remove(twice, PAGES, "page-1").company.encounters == {}


def test_a_squad_ship_needs_a_captain_and_a_ship_of_ours_to_meet():
    ship = {"id": "ship", "name": "Gull", "speed": 8, "agility": 6, "guns": 4}
    campaign = squad.PREPARED.change(with_page(pair(), "A sail", "encounter"), "page-1", ship=ship)
    with pytest.raises(RuleError, match="The Gull needs a captain"):
        start_encounter(campaign, squad.PAGES, "page-1", known=True)
    campaign = squad.PREPARED.change(campaign, "page-1", foes=[{"breed": "Pirate"}])
    with pytest.raises(RuleError, match="The party needs a ship afloat"):
        start_encounter(campaign, squad.PAGES, "page-1", known=True)


def test_a_removed_page_commands_no_warship(campaign):
    campaign = with_page(campaign, "Hume")
    hunter = fit_out(campaign, HUNT, "A sixth rate").changed(commander="page-1")
    campaign = campaign.changed(navy=campaign.navy.changed(hunters=[hunter]))
    assert play.remove(campaign, PAGES, "page-1").navy.hunters == (hunter.changed(commander=""),)


def test_a_link_to_a_squad_ship_that_has_gone_does_not_pass_to_the_next_ship():
    gull = Ship(id="ship", name="Gull", speed=8, agility=6, guns=4, owner=ABU)
    campaign = add_ship(pair(), gull)
    to_her = link_to(Ref(RefKind.SHIP, campaign.squad.ships[-1].id), "Gull")
    campaign = with_page(campaign, "Anselm", public=f"He built the {to_her}.")
    campaign = remove_ship(campaign, campaign.squad.ships[-1].id)
    campaign = add_ship(campaign, gull.changed(name="Tern"))
    told = directory_of(campaign).for_players(campaign.notebook[-1].public)
    assert told == "He built the Gull."


def test_a_link_to_a_prize_ship_whose_haul_is_reopened_does_not_pass_to_the_next_ship():
    campaign = haul.send_prize_crew(searched(crew_of()), "prize-1", 20)
    her = campaign.ships[-1]
    to_her = link_to(Ref(RefKind.SHIP, her.id), her.name)
    campaign = with_page(campaign, "Anselm", public=f"He built the {to_her}.")
    campaign = reopen(campaign, "prize-1", AccountStep.HAUL).with_ship(her.changed(name="Tern"))
    told = directory_of(campaign).for_players(campaign.notebook[-1].public)
    assert told == f"He built the {her.name}."
