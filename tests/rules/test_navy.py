"""The navy: who is sent, how she searches, and what becomes of her."""

import datetime
import random
from itertools import pairwise
from math import ceil

import pytest

from quarterdeck_rules.chart import passage
from quarterdeck_rules.chart.geo import miles_between
from quarterdeck_rules.chart.markings import OtherSea
from quarterdeck_rules.chart.outlines import land
from quarterdeck_rules.company import fouling
from quarterdeck_rules.company.infamy import set_infamy
from quarterdeck_rules.company.law import bases, deeds, navy
from quarterdeck_rules.company.law.evidence import record_deed
from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.company.points import change_points, points
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.state import Point
from quarterdeck_rules.company.steps import aftermath, base, fence
from quarterdeck_rules.company.steps.flow import edit_prize
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.core.explain import Source, carry_out
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.passing import cruise
from quarterdeck_rules.scenes.chart import chart_scene
from quarterdeck_rules.scenes.choices import all_choices, player_view
from quarterdeck_rules.scenes.handouts import handouts
from quarterdeck_rules.shared.markings import add_port, edit_port, remove_port, use_sea
from quarterdeck_rules.shared.navy import orders
from quarterdeck_rules.shared.navy.search import start_a_fight
from quarterdeck_rules.shared.notebook.pages import add_page, page_of_port
from quarterdeck_rules.shared.notebook.ports import with_port_page
from quarterdeck_rules.shared.voyage.position import put_ship
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.fight.records import Hit
from quarterdeck_rules.ship.fight.terms import Ending, Mark
from quarterdeck_rules.ship.navy import Duty
from quarterdeck_rules.ship.tables import Location
from tests.support.builders import enact, prize_of, rolled, who, with_own
from tests.support.company_play import paid
from tests.support.hunting import her, hunted, wait, with_search
from tests.support.voyages import MID_ATLANTIC, WINDWARD_PASSAGE, bound, in_port, port, sailed

MONA_PASSAGE = (19.0, -68.0)


@pytest.fixture
def pirates(campaign):
    """In the Windward Passage at Infamy 3, with no provisions to run out of."""
    campaign = put_ship(with_own(campaign, count_provisions=False), WINDWARD_PASSAGE)
    return set_infamy(campaign, who(campaign, "Salazar").id, 3)


def days_to(campaign, start, end):
    return ceil(passage(start, end, campaign.date + datetime.timedelta(1)).days)


def after_a_fight(campaign, ending, **lost):
    campaign = start_a_fight(campaign, HUNT, her(campaign).id)
    hits = [Hit(on_her=True, location=Location[k.upper()], points=n) for k, n in lost.items()]
    key = prize_of(campaign).id
    return aftermath.end_fight(edit_prize(campaign, key, hits=hits), key, ending)


def test_a_deed_offers_a_warship_from_infamy_three_and_never_ticks_her(campaign, pirates):
    assert not navy.propose_warship(set_infamy(campaign, who(campaign, "Salazar").id, 2))
    offer = deeds.judge_deed(pirates, "Burning a ship").proposals[-1]
    assert offer.text == "Spend a Peril Point: send the Diamond, 24 guns, from Port Royal"
    assert (offer.source, offer.ticked) == (Source.BOOK, False)
    sent = offer.action(pirates)
    assert points(sent, Point.PERIL) == points(pirates, Point.PERIL) - 1
    assert (her(sent).at, her(sent).bound) == (port(sent, "Port Royal"), WINDWARD_PASSAGE)


def test_with_no_peril_point_the_offer_is_house_and_a_second_ship_has_her_own_name(pirates):
    campaign = change_points(hunted(pirates), Point.PERIL, -points(pirates, Point.PERIL))
    (offer,) = navy.propose_warship(campaign)
    first, second = HUNT.hunters(offer.action(campaign))
    assert offer.source is Source.HOUSE
    assert len({first.name, second.name, first.captain, second.captain}) == 4


def test_each_class_starts_from_the_nearest_station_of_its_flag(pirates):
    assert her(hunted(pirates, "A guardacosta")).at == port(pirates, "Havana")
    assert orders.nearest_class(in_port(pirates, "Nassau"), HUNT) == "A guardacosta"


def test_she_sails_by_the_chart_cruises_fourteen_days_and_closes_the_base(pirates):
    campaign = put_ship(hunted(bases.make_base(pirates, "Nassau")), MID_ATLANTIC)
    out = days_to(campaign, port(campaign, "Port Royal"), WINDWARD_PASSAGE)
    duties, track = [], []
    while bases.is_a_base(campaign, "Nassau"):
        campaign = wait(campaign, 1).campaign
        duties.append(her(campaign).duty)
        track.append(her(campaign).at)
    assert duties.index(Duty.CRUISING) + 1 == out
    assert duties.index(Duty.TRYING) + 1 == out + 14 + 1
    assert (track[out - 1], track[-1]) == (WINDWARD_PASSAGE, port(campaign, "Nassau"))
    assert not any(map(land().holds, track[:-1]))
    assert max(miles_between(a, b) for a, b in pairwise(track)) < 200
    assert campaign.company.bases[0].closed_until == campaign.date + datetime.timedelta(90)
    assert her(campaign).duty is Duty.RETURNING


def test_a_closed_base_fences_hard_even_in_a_haven_and_the_players_learn_on_arriving(pirates):
    campaign = bases.make_base(pirates, "Tortuga")
    campaign = bases.close_base(campaign, waters(campaign).port_named("Tortuga"))
    assert campaign.log[-1].secret
    there = sailed(bound(campaign, "Tortuga")).campaign
    assert any("navy has been at Tortuga" in e.text and not e.secret for e in there.log)
    assert not fence.is_a_pirate_port(wait(there, 1).campaign)
    assert fence.is_a_pirate_port(there.changed(date=campaign.date + datetime.timedelta(90)))


@pytest.mark.parametrize("hove_down", [False, True])
def test_at_the_base_she_finds_us_at_anchor_with_no_roll(pirates, hove_down):
    campaign = in_port(bases.make_base(pirates, "Tortuga"), "Tortuga")
    if hove_down:
        campaign = fouling.judge_careening(campaign, campaign.flagship.id, 20).campaign
    campaign = hunted(campaign, at=WINDWARD_PASSAGE, duty=Duty.TRYING)
    days = wait(campaign, 15)
    marks = ARENA.battle(days.campaign, prize_of(days.campaign)).marks
    assert days.stops == ["The Diamond is upon us."]
    assert {Mark.QUARRY, Mark.AT_ANCHOR} <= marks
    assert (Mark.HOVE_DOWN in marks) is hove_down
    assert bases.is_a_base(days.campaign, "Tortuga")


def test_news_of_a_deed_takes_seven_days_and_tells_where_we_were(pirates):
    campaign = hunted(pirates, duty=Duty.RETURNING, bound=port(pirates, "Port Royal"))
    campaign = wait(campaign, 1).campaign
    campaign = wait(record_deed(campaign, "Burning a ship"), 1).campaign
    campaign = wait(put_ship(campaign, MONA_PASSAGE), 5).campaign
    assert her(campaign).duty is Duty.RETURNING
    heard = wait(campaign, 1)
    assert (her(heard.campaign).duty, her(heard.campaign).bound) == (
        Duty.FOLLOWING,
        WINDWARD_PASSAGE,
    )
    unticked = wait(campaign, 1, ticks=dict.fromkeys(heard.events, False))
    assert her(unticked.campaign).duty is Duty.RETURNING


@pytest.mark.parametrize(
    ("where", "is_news"), [("Tortuga", True), ("Île-à-Vache", False), ("Boston", False)]
)
def test_a_week_in_port_is_news_unless_it_is_a_careenage_or_too_far(pirates, where, is_news):
    station = port(pirates, "Port Royal")
    campaign = wait(
        in_port(hunted(pirates, duty=Duty.RETURNING, bound=station), where), 13
    ).campaign
    assert her(campaign).bound == station
    assert her(wait(campaign, 1).campaign).bound == (port(pirates, where) if is_news else station)


def test_she_gives_up_after_a_season_without_news(pirates):
    campaign = wait(in_port(hunted(pirates), "Boston"), 89).campaign
    assert HUNT.hunters(campaign)
    assert not HUNT.hunters(wait(campaign, 1).campaign)


@pytest.mark.parametrize(("miles", "sighted"), [(29, True), (31, False)])
def test_she_sights_us_within_her_range(pirates, miles, sighted):
    at = (MID_ATLANTIC[0] + miles / 60, MID_ATLANTIC[1])
    campaign = hunted(put_ship(pirates, MID_ATLANTIC), at=at, bound=at, duty=Duty.RETURNING)
    assert bool(wait(campaign, 1, sharp=True).stops) is sighted


def test_she_sights_us_as_often_as_the_table_says(pirates):
    campaign = with_search(put_ship(pirates, MID_ATLANTIC), gives_up=365)
    campaign = hunted(campaign, at=MID_ATLANTIC, duty=Duty.RETURNING)
    ticks = dict.fromkeys(("a gale", "the Diamond sights us"), False)
    events = cruise(campaign, 240, ticks, random.Random, sails=False).events.values()
    assert abs(sum("sights us" in each.words for each in events) - 240 / 6) < 3 * 40**0.5


def test_she_does_not_see_us_across_cuba(pirates):
    north_coast, south_coast = port(pirates, "Havana"), (22.55, -82.35)
    campaign = with_search(put_ship(pirates, south_coast), leagues=20)
    campaign = hunted(campaign, at=north_coast, bound=north_coast, duty=Duty.RETURNING)
    assert miles_between(north_coast, south_coast) < 60
    assert not wait(campaign, 3, sharp=True).stops


def test_a_sighting_stops_the_voyage_and_time_waits_for_the_fight(pirates):
    days = wait(hunted(pirates), 30, sharp=True)
    prize = prize_of(days.campaign)
    assert (days.campaign.date - pirates.date).days < 10
    assert (prize.name, prize.hands, prize.ship.left(Location.GUNS)) == ("Diamond", 120, 24)
    with pytest.raises(RuleError, match="Diamond is upon us"):
        wait(days.campaign, 1)
    with pytest.raises(RuleError, match="fighting us"):
        orders.dismiss(days.campaign, HUNT, "warship-1")


def test_two_that_come_up_together_fight_one_at_a_time(pirates):
    campaign = hunted(hunted(pirates))
    assert len(wait(campaign, 30, sharp=True).campaign.company.prizes) == 1


def test_she_keeps_her_damage_and_we_have_three_days_start(pirates):
    campaign = with_search(hunted(pirates), sweep=0)
    campaign = after_a_fight(campaign, Ending.AWAY, hull=5, sails=4, guns=3, crew=10)
    again = wait(campaign, 9, sharp=True).campaign
    ship = prize_of(again).ship
    assert (again.date - campaign.date).days == 4
    assert [ship.left(each) for each in (Location.HULL, Location.SAILS, Location.GUNS)] == [
        25,
        26,
        21,
    ]
    assert prize_of(again).hands == 110


def test_the_gm_can_mend_her_after_a_fight(pirates):
    campaign = after_a_fight(hunted(pirates), Ending.AWAY, hull=5)
    assert her(orders.edit(campaign, HUNT, "warship-1", hull_damage=0)).hull_damage == 0


def test_beaten_she_goes_home(pirates):
    campaign = after_a_fight(hunted(pirates), Ending.AWAY, sails=30)
    assert not HUNT.hunters(wait(campaign, 1).campaign)


@pytest.mark.parametrize("ending", [Ending.STRUCK, Ending.SUNK, Ending.CAPTURED])
def test_her_hunt_ends_with_either_ship_and_goes_on_if_the_fight_is_reopened(pirates, ending):
    campaign = after_a_fight(hunted(pirates), ending)
    assert not HUNT.hunters(campaign)
    step = Step.BOARDING if ending.takes_her else Step.CHASE
    assert HUNT.hunters(reopen(campaign, prize_of(campaign).id, step))


def test_nobody_hunts_a_company_that_is_in_prison(pirates):
    campaign = start_a_fight(hunted(hunted(pirates)), HUNT, "warship-1")
    follows = aftermath.propose_aftermath(campaign, prize_of(campaign), Ending.CAPTURED)
    campaign = aftermath.end_fight(campaign, prize_of(campaign).id, Ending.CAPTURED)
    days = wait(carry_out(campaign, follows), 20, sharp=True)
    assert (days.stops, HUNT.hunters(days.campaign)) == ([], [])


def test_reopening_the_step_that_sent_her_takes_her_back(pirates):
    campaign = paid(in_port(pirates, "Nassau"))
    prize = prize_of(campaign)
    closed = base.close_prize(
        carry_out(campaign, base.propose_reckoning(campaign, prize)), prize.id
    )
    assert closed.navy.hunters
    reopened = reopen(closed, prize.id, Step.BASE)
    assert (reopened.navy.hunters, reopened.company.bases) == ((), ())
    assert points(reopened, Point.PERIL) == points(pirates, Point.PERIL)


def all_that_is_seen(campaign):
    scenes = [choice.build(campaign) for choice in all_choices(campaign)]
    paper = [each.scenes(campaign) for each in handouts(campaign)]
    log = [entry.text for entry in campaign.log if not entry.secret]
    return player_view(campaign, None), scenes, paper, log


def test_the_players_see_the_same_whether_or_not_she_is_out(pirates):
    campaign = bases.make_base(pirates, "Nassau")
    alone, followed = (wait(each, 40).campaign for each in (campaign, hunted(campaign)))
    assert not bases.is_a_base(followed, "Nassau")
    assert all_that_is_seen(followed) == all_that_is_seen(alone)


def test_streetwise_puts_her_on_the_players_chart_where_she_was(pirates):
    campaign = in_port(hunted(pirates), "Tortuga")
    failed = enact(navy.judge_asking(campaign, rolled(0)))
    assert "Diamond" not in str(all_that_is_seen(failed))
    with pytest.raises(RuleError, match="Ask again on 8 November"):
        navy.judge_asking(failed, rolled(1))
    heard, in_full = (enact(navy.judge_asking(campaign, rolled(n))) for n in (1, 2))
    assert ["24 guns" in each.log[-1].text for each in (heard, in_full)] == [False, True]
    later = wait(heard, 3).campaign
    (mark,) = [thing for thing in chart_scene(later).things if "Diamond" in thing.name]
    assert mark.at == port(later, "Port Royal") != her(later).at


def test_nobody_is_asked_at_sea(pirates):
    with pytest.raises(RuleError, match="in port"):
        navy.judge_asking(pirates, rolled(1))


def test_a_captain_whose_page_is_secret_goes_unnamed(pirates):
    campaign = add_page(in_port(pirates, "Tortuga"), PageKind.PERSON, "Ellis Brand")
    campaign = hunted(campaign, commander=campaign.notebook[-1].id, captain="Ellis Brand")
    assert "Brand" not in str(all_that_is_seen(enact(navy.judge_asking(campaign, rolled(2)))))


@pytest.mark.parametrize(
    ("changes", "why"), [({"at": (5.0, -65.0)}, "sea|inland"), ({"hull_damage": 30}, "would sink")]
)
def test_an_impossible_change_is_refused(pirates, changes, why):
    with pytest.raises(RuleError, match=why):
        orders.edit(hunted(pirates), HUNT, "warship-1", **changes)


def test_she_waits_while_we_are_off_the_chart_and_can_be_put_on_another_sea(pirates):
    picture = OtherSea(name="The Inner Sea", file="0" * 16 + ".png", shape=1, leagues_across=300)
    campaign = wait(use_sea(hunted(pirates), picture), 5).campaign
    assert orders.position(campaign, her(campaign)) is None
    campaign = orders.move(put_ship(campaign, (0, 135)), HUNT, "warship-1", (0, 132))
    assert wait(campaign, 10, sharp=True).stops == ["The Diamond is upon us."]


def test_a_base_follows_its_port_and_can_be_founded_anywhere_afloat(pirates):
    campaign = edit_port(bases.make_base(pirates, "New Providence"), "nassau", name="Charles Towne")
    campaign = bases.found_base(campaign, (21.0, -73.7), "Our Cay")
    assert [each.name for each in HUNT.bases(campaign)] == ["Charles Towne", "Our Cay"]
    with pytest.raises(RuleError, match="a Base already"):
        bases.make_base(campaign, "charles towne")


def test_a_new_port_inherits_neither_the_base_nor_the_page_of_one_that_was_removed(pirates):
    campaign = bases.found_base(pirates, (21.0, -73.7), "Our Cay")
    (cay,) = campaign.markings.ports
    campaign = remove_port(with_port_page(campaign, cay.id), cay.id)
    campaign = add_port(campaign, (19.5, -78.4), name="Turtle Bay")
    (bay,) = campaign.markings.ports
    assert not bases.is_a_base(campaign, "Turtle Bay")
    assert page_of_port(campaign, bay.id) is None
    assert campaign.notebook[-1].port == "", "the old page is an ordinary place again"
