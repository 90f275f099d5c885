import datetime

import pytest

from quarterdeck_rules.company import attitude
from quarterdeck_rules.company.books import BOOKS
from quarterdeck_rules.company.infamy import infamies, set_infamy
from quarterdeck_rules.company.law import commission, deeds, evidence, pardon, trial
from quarterdeck_rules.company.law.records import Audience, Marker
from quarterdeck_rules.company.prize import Step
from quarterdeck_rules.company.steps import base, division, fence
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.dice import Pool
from quarterdeck_rules.dice.check import build_pool
from quarterdeck_rules.dice.faces import Tally
from quarterdeck_rules.shared import roster
from tests.support.builders import add_prize, enact, prize_of, purse, rolled, who
from tests.support.company_play import take

SALAZAR = "person-1"


def on(campaign, *date):
    return campaign.changed(date=datetime.date(*date))


def commissioned(campaign):
    return commission.take_commission(BOOKS.enter(campaign, OUTSIDE, CHEST, 8000, ""), "Spanish")


def test_rewards_by_rank(campaign):
    offices = ("Captain", "Lieutenant", "Carpenter", "Quartermaster", "Surgeon", "Hand")
    pounds = [trial.pounds_for(campaign, Person(id="p", office=office)) for office in offices]
    assert pounds == [100, 40, 40, 30, 30, 20]
    assert [trial.in_reales(n) / 8 for n in (100, 40, 30, 20, 200)] == [444, 178, 133, 89, 889]


def test_a_hand_who_gives_up_the_captain_is_paid_from_6_september(campaign):
    with pytest.raises(RuleError, match="6 September 1718"):
        trial.turn_in(on(campaign, 1718, 9, 5), SALAZAR, "person-4")
    assert purse(trial.turn_in(on(campaign, 1718, 9, 6), SALAZAR, "person-4"), "Dunn") == 889


def test_both_dates_of_the_pardon_count(campaign):
    days = [(1717, 9, 4), (1717, 9, 5), (1718, 9, 5), (1718, 9, 6)]
    assert [pardon.window_is_open(on(campaign, *day)) for day in days] == [False, True, True, False]
    checks = [pardon.pardon_check(campaign, campaign.people[0], royal) for royal in (True, False)]
    assert [check.difficulties[0].dice.difficulty for check in checks] == [2, 2]
    late = pardon.pardon_check(on(campaign, 1718, 9, 6), campaign.people[0], False)
    assert late.difficulties[0].dice.difficulty == 3


@pytest.mark.parametrize(("old", "since", "turned"), [(3, 0, 4), (5, 0, 5), (0, 3, 3)])
def test_turning_restores_the_old_infamy_and_one_more(campaign, old, since, turned):
    campaign = enact(
        pardon.judge_pardon(set_infamy(campaign, SALAZAR, old), campaign.people[0], True, rolled(1))
    )
    assert infamies(campaign)[SALAZAR] == 0
    assert infamies(pardon.turn(set_infamy(campaign, SALAZAR, since), SALAZAR))[SALAZAR] == turned


def test_reopening_the_boarding_takes_a_turning_back(campaign):
    campaign = take(
        add_prize(enact(pardon.judge_pardon(campaign, campaign.people[0], True, rolled(1))))
    )
    assert evidence.has_turned(campaign, SALAZAR)
    assert pardon.is_pardoned(reopen(campaign, "prize-1", Step.BOARDING), SALAZAR)


def test_the_ladder_of_sentences():
    def ladder(first_hangs):
        return [
            list(trial.Sentence).index(trial.sentence_for(Tally(successes=n), first_hangs))
            for n in range(5)
        ]

    assert (ladder(False), ladder(True)) == ([0, 2, 3, 3, 3], [0, 1, 2, 3, 3])
    assert trial.sentence_for(Tally(successes=3, calamity=True)) is trial.Sentence.CHAINS


def test_a_woman_with_child_is_remanded(campaign):
    ruling = trial.judge_trial(campaign, who(campaign, "Inês"), rolled(0), with_child=True)
    assert (ruling.headline, len(ruling.proposals)) == ("Remanded", 1)


def test_a_hand_named_later_has_the_groups_record_and_a_newcomer_none(campaign):
    campaign = division.divide(add_prize(on(campaign, 1718, 1, 4), coin=8000), "prize-1")
    campaign = skip(add_prize(on(campaign, 1718, 1, 5), "Rose"), "prize-2", Step.BOARDING)
    campaign = roster.sign_on(
        roster.name_a_hand(on(campaign, 1718, 2, 1), "person-8", "Ned"), "Bess", "Hand"
    )
    ned, bess = (
        [line.amount for line in evidence.the_record(campaign, who(campaign, n))]
        for n in ("Ned", "Bess")
    )
    assert ned == [
        "1 deed",
        "4 January 1718",
        "1 deed",
        "5 January 1718",
        "Yes",
        "Yes",
        "Will not be heard",
    ]
    assert bess == ["Nothing", "Nothing", "No", "No", "May be made"]


def test_the_enemys_ship_is_lawful_only_once_condemned(campaign):
    campaign = take(add_prize(commissioned(campaign), flag="Spanish"))
    offers = (
        fence.court_offer(campaign, prize_of(campaign)),
        fence.fence_offer(campaign, prize_of(campaign), rolled(2)),
    )
    crimes = [
        evidence.deeds_of(fence.sell(campaign, "prize-1", o), campaign.people[0]) for o in offers
    ]
    assert [len(each) for each in crimes] == [0, 1]
    assert commission.let_it_lapse(campaign).balance(CHEST) == 8000


def test_a_friendly_flag_forfeits_the_bond(campaign):
    campaign = take(add_prize(commissioned(campaign), flag="British"))
    assert (commission.commission_held(campaign), campaign.balance("bond")) == (None, 0)
    assert reopen(campaign, "prize-1", Step.BOARDING).balance("bond") == 8000


def test_infamy_is_earned_twice_a_session_at_most(campaign):
    for _ in range(4):
        ruling = deeds.judge_deed(campaign, "Burning a ship", SALAZAR)
        campaign = carry_out(ruling.campaign, ruling.proposals)
    assert (infamies(campaign)[SALAZAR], len(campaign.company.points)) == (2, 1)


def audience(*attitudes, known_from=0, **fields):
    markers = [
        Marker(name=str(n), attitude=a, known_from=known_from) for n, a in enumerate(attitudes)
    ]
    return Audience(id="page-1", markers=markers, **fields)


@pytest.mark.parametrize(
    ("them", "infamy", "pool"),
    [
        (audience("Hostile 2", "Hostile 2", "Welcome 1"), 0, Pool(boon=1, bane=3)),
        (audience("Welcome 2", "Welcome 2", cover="0"), 0, Pool(boon=4)),
        (audience("Hostile 2", "Wary 1", cover="0", sponsor="1"), 0, Pool(bane=1)),
        (audience("Wary 1", known_from=2), 1, Pool()),
        (audience("Wary 1", known_from=2), 2, Pool(bane=1)),
        (audience("Wary 1", known_from=2), 3, Pool(bane=2)),
        (audience("Welcome 1", known_from=1), 5, Pool(boon=2)),
    ],
)
def test_attitude_dice(them, infamy, pool):
    assert build_pool(attitude.attitude_dice(them, "Deception", infamy)) == pool
    assert attitude.attitude_dice(them, "Seamanship", infamy) == ()


def test_an_audience_has_three_markers_at_most_and_cover_and_sponsor_differ(campaign):
    with pytest.raises(ValueError, match="at most 3"):
        audience(*["Neutral"] * 4)
    with pytest.raises(RuleError, match="a different marker"):
        attitude.keep_audience(campaign, audience("Wary 1", cover="0", sponsor="0"))


def pardoned(campaign):
    return enact(pardon.judge_pardon(campaign, campaign.people[0], True, rolled(1)))


def reckoned(campaign):
    proposals = base.propose_reckoning(campaign, prize_of(campaign), "a sloop")
    return carry_out(campaign, [proposal for proposal in proposals if proposal.ticked])


@pytest.mark.parametrize("capture", [take, lambda c: skip(c, "prize-1", Step.BOARDING)])
def test_a_prize_is_judged_by_the_pardon_and_commission_held_when_she_was_taken(campaign, capture):
    def standing(campaign):
        return pardon.is_pardoned(campaign, SALAZAR), campaign.balance("bond")

    campaign = add_prize(campaign, flag="British")
    assert standing(reckoned(commissioned(pardoned(capture(campaign))))) == (True, 8000)
    assert standing(reckoned(capture(commissioned(pardoned(campaign))))) == (False, 0)


def test_the_enemys_ship_turns_a_pardon_only_if_sold_out_of_court(campaign):
    campaign = take(add_prize(commissioned(pardoned(campaign)), flag="Spanish"))
    offers = (
        fence.court_offer(campaign, prize_of(campaign)),
        fence.own_offer(campaign, prize_of(campaign), 80),
    )
    ends = [reckoned(fence.sell(campaign, "prize-1", offer)) for offer in offers]
    assert [evidence.has_turned(end, SALAZAR) for end in ends] == [False, True]


def test_a_hand_who_left_before_the_division_has_not_shared(campaign):
    campaign = roster.name_a_hand(campaign, "person-8", "Ned")
    campaign = roster.set_standing(campaign, who(campaign, "Ned").id, Standing.GONE)
    campaign = division.divide(add_prize(campaign, coin=8000), "prize-1")
    assert not evidence.has_shared(campaign, who(campaign, "Ned"))
