"""Who may roll, with what and before whom, and what a pardon leaves to answer for."""

import datetime

import pytest

from quarterdeck_rules.company import attitude, checks, news
from quarterdeck_rules.company.body import illness
from quarterdeck_rules.company.body.records import Severity
from quarterdeck_rules.company.body.strain import with_health
from quarterdeck_rules.company.game import COMPANY
from quarterdeck_rules.company.infamy import set_infamy
from quarterdeck_rules.company.law import evidence, pardon, trial
from quarterdeck_rules.company.law.records import Audience, Marker
from quarterdeck_rules.company.steps import appraisal
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.people import Person, Rating, Standing
from quarterdeck_rules.dice import Pool
from quarterdeck_rules.dice.check import build_pool
from quarterdeck_rules.duel.known import duellist_of
from quarterdeck_rules.shared.notebook.pages import add_page
from quarterdeck_rules.shared.roster import edit_person, rate_skill
from quarterdeck_rules.ship.fight import tasks
from quarterdeck_rules.ship.skills import personal_rank, skill_ranks
from tests.support.builders import add_prize, enact, rolled, who
from tests.support.fighting import check_for

SALAZAR, INES, DUNN, CUFFEE = "person-1", "person-3", "person-4", "person-6"


def on(campaign, *date):
    return campaign.changed(date=datetime.date(*date))


def rate(campaign, key, name, rank):
    return rate_skill(campaign, key, Rating(name=name, rank=rank))


def pardoned(campaign, royal=True):
    return enact(pardon.judge_pardon(campaign, campaign.person(CUFFEE), royal, rolled(1)))


def before(campaign, *markers, **fields):
    campaign = add_page(campaign, PageKind.PERSON, "Them")
    them = Audience(id=campaign.notebook[-1].id, markers=markers, read=True, **fields)
    return attitude.face(attitude.keep_audience(campaign, them), them.id)


def extra_dice(check, key, skill):
    return build_pool(check.rollers.circumstances(key, skill))


@pytest.mark.parametrize(
    ("written", "rank"), [("Lore (Law)", 4), ("lore(law)", 4), ("Lore", 4), ("Lore (Sea)", 0)]
)
def test_the_defence_rolls_lore_of_the_law(campaign, written, rank):
    campaign = rate(campaign, DUNN, written, 4)
    defence = trial.trial_check(campaign, campaign.person(DUNN)).rollers
    reason = defence.ability(DUNN, defence.skills[0])
    assert reason.dice == Pool.from_ratings(2, rank)
    assert reason.label.startswith("Intellect 2")


def test_other_ratings_count_as_the_books_write_them(campaign):
    campaign = add_prize(rate(rate(campaign, DUNN, "Craft (appraising)", 5), DUNN, "Duelling", 4))
    campaign = rate(campaign, DUNN, "Profession (Gunner)", 3)
    appraiser = appraisal.appraisal_check(campaign).rollers.suggested
    dunn = campaign.person(DUNN)
    assert appraiser == (DUNN, "Craft (appraising)")
    assert (duellist_of(campaign, dunn).rank, personal_rank(dunn, "Gunnery")) == (4, 3)


def test_an_incapacitated_master_does_not_take_the_helm(campaign):
    campaign = add_prize(campaign)
    assert check_for(campaign, tasks.seamanship).rollers.suggested[0] == INES
    helm = check_for(with_health(campaign, INES, strain=12), tasks.seamanship).rollers
    assert (INES in helm.names, helm.suggested[0]) == (False, DUNN)


def test_only_checks_before_an_audience_take_its_dice(campaign):
    campaign = add_prize(illness.fall_ill(campaign, SALAZAR, "Flux", Severity.MILD))
    campaign = before(campaign, Marker(name="Trade", attitude="Hostile 2"), any_skill=True)
    aboard = (
        checks.vote_check(campaign, False),
        check_for(campaign, tasks.summons),
        illness.morning_check(campaign, SALAZAR),
    )
    assert {extra_dice(each, SALAZAR, each.rollers.skills[0]) for each in aboard} == {Pool()}
    assert extra_dice(checks.free_check(campaign), SALAZAR, "Charm") == Pool(bane=2)


def test_a_clean_envoy_carries_the_infamy_of_whoever_he_speaks_for(campaign):
    feared = Marker(name="Infamy", attitude="Wary 1", known_from=1)
    campaign = before(set_infamy(campaign, SALAZAR, 3), feared)

    def plea(for_whom, by):
        check = pardon.pardon_check(campaign, campaign.person(for_whom), True)
        return extra_dice(check, by, "Negotiation").bane

    assert [plea(SALAZAR, DUNN), plea(DUNN, SALAZAR), plea(DUNN, DUNN)] == [2, 2, 0]
    assert extra_dice(checks.free_check(campaign), DUNN, "Charm") == Pool(bane=2)


def test_a_pardoned_man_has_no_price_poster_or_trial(campaign):
    campaign = on(pardoned(evidence.record_deed(campaign, "Burning a ship")), 1718, 10, 1)
    cuffee = campaign.person(CUFFEE)
    assert trial.reward_line(campaign, cuffee).amount == "None"
    assert (news.wanted_scene(campaign, CUFFEE), list(COMPANY.posters(campaign))) == (None, [])
    with pytest.raises(RuleError, match="the Crown offers nothing"):
        trial.turn_in(campaign, CUFFEE, DUNN)
    with pytest.raises(RuleError, match="no deed left"):
        trial.judge_trial(campaign, cuffee, rolled(0))
    assert news.wanted_scene(pardon.turn(campaign, CUFFEE), CUFFEE).reward == "£40"


def test_the_kings_pardon_leaves_later_deeds_for_a_local_one(campaign):
    campaign = evidence.record_deed(on(campaign, 1718, 1, 4), "Early")
    campaign = pardoned(evidence.record_deed(on(campaign, 1718, 1, 5), "Late"))
    assert news.wanted_scene(campaign, CUFFEE).deeds == ("Late, 5 January 1718",)
    assert news.trial_scene(campaign, CUFFEE).rows[0].value == "1 deed"
    assert news.wanted_scene(pardoned(campaign, royal=False), CUFFEE) is None


def test_a_man_is_delivered_up_once_and_walks_free_if_acquitted(campaign):
    campaign = trial.turn_in(on(campaign, 1718, 10, 1), CUFFEE, DUNN)
    assert evidence.standing_at_law(campaign, CUFFEE) == "Delivered up"
    with pytest.raises(RuleError, match="no longer at large"):
        trial.turn_in(campaign, CUFFEE, DUNN)
    cuffee = enact(trial.judge_trial(campaign, campaign.person(CUFFEE), rolled(2))).person(CUFFEE)
    assert (cuffee.standing, cuffee.office) == (Standing.CREW, "Carpenter")


def test_our_own_readings_are_labelled_house(campaign):
    offices = ("Quartermaster", "Gunner", "Hand")
    rewards = [trial.reward_line(campaign, Person(id="p", office=o)).source for o in offices]
    assert rewards == [Source.HOUSE, Source.BOOK, Source.BOOK]
    (gallows,) = trial.judge_trial(campaign, who(campaign, "Dunn"), rolled(2)).proposals
    assert gallows.source is Source.HOUSE
    markers = [Marker(name=name, attitude="Hostile 2") for name in ("Trade", "Faith")]
    sources = [
        attitude.attitude_dice(attitude.facing(before(campaign, *markers, **eased)), "Charm", 0)
        for eased in ({"cover": "Trade"}, {"cover": "Trade", "sponsor": "Faith"})
    ]
    assert [reason.source for (reason,) in sources] == [Source.BOOK, Source.HOUSE]


def test_a_ships_skill_from_one_of_the_hands_is_house_and_from_the_incapacitated_is_2(campaign):
    def seamanship(campaign, unfit=()):
        ranks = skill_ranks(campaign.flagship, campaign.named_crew, unfit=unfit)
        return next((r.rank, r.lines[0].source) for r in ranks if r.skill == "Seamanship")

    assert seamanship(campaign) == (3, Source.HOUSE)
    assert seamanship(edit_person(campaign, INES, player=True)) == (3, Source.BOOK)
    assert seamanship(campaign, [INES]) == (2, Source.HOUSE)
