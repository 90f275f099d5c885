from fractions import Fraction

import pytest

from quarterdeck_rules.company.articles import Discipline
from quarterdeck_rules.company.checks import vote_check
from quarterdeck_rules.company.morale import morale, set_morale
from quarterdeck_rules.company.politics import breaches, command
from quarterdeck_rules.company.politics.breaches import OrderedBy
from quarterdeck_rules.company.politics.command import vacancies
from quarterdeck_rules.company.politics.votes import Motion, judge_vote
from quarterdeck_rules.company.signing import amend, draft
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.dice import Pool
from quarterdeck_rules.dice.check import build_pool
from quarterdeck_rules.shared.roster import set_standing
from tests.support.builders import enact, rolled, who
from tests.support.company_play import vote


def test_morale_gives_a_vote_its_dice(campaign):
    pools = [build_pool(vote_check(set_morale(campaign, n), False).reasons) for n in range(1, 7)]
    assert pools == [Pool(bane=1), Pool(), Pool(), Pool(boon=1), Pool(boon=1), Pool(boon=2)]


@pytest.mark.parametrize(("successes", "boons", "left"), [(0, 4, 4), (1, -2, 2), (1, 1, 3)])
def test_two_boons_or_banes_tell_once_pass_or_fail(campaign, successes, boons, left):
    assert morale(vote(campaign, successes, boons=boons)) == left


def test_a_lost_motion_is_barred_to_its_proposer_alone(campaign):
    campaign = vote(campaign, 0)
    with pytest.raises(RuleError, match="Salazar has lost this motion"):
        vote(campaign, 1)
    assert vote(campaign, 1, by="Dunn").company.politics.votes[-1].carried


def test_a_win_ends_an_officers_run_of_defeats(campaign):
    broken_run = vote(vote(vote(campaign, 0, "One"), 1, "Two"), 0, "Three")
    assert command.hearings_due(broken_run) == []
    assert len(command.hearings_due(vote(broken_run, 0, "Four"))) == 1


def test_voting_to_break_an_article_is_still_an_open_breach(campaign):
    campaign = vote(campaign, 1, breaks="lights")
    assert (morale(campaign), len(command.hearings_due(campaign))) == (1, 1)


@pytest.mark.parametrize(
    ("article", "openly", "cost"),
    [("lights", False, 1), ("lights", True, 2), ("injury_pay", False, 2), ("quarter", True, 2)],
)
def test_what_a_breach_costs(campaign, article, openly, cost):
    assert morale(enact(breaches.judge_breach(campaign, article, "", openly))) == 3 - cost


@pytest.mark.parametrize(
    ("discipline", "serious", "left"),
    [
        (Discipline.COMPANY, True, 2),
        (Discipline.COMPANY, False, 3),
        (Discipline.QUARTERMASTER, True, 3),
    ],
)
def test_the_quartermaster_may_punish_unless_the_articles_want_a_vote(
    campaign, discipline, serious, left
):
    campaign = amend(draft(campaign, discipline=discipline, own=["No dice."]))
    ruling = breaches.judge_punishment(
        campaign, "person-8", "Flogged", OrderedBy.QUARTERMASTER, serious=serious, openly=False
    )
    assert morale(enact(ruling)) == left


def test_morale_sets_the_difficulty_of_no_confidence(campaign):
    checks = [command.hearing_checks(set_morale(campaign, n), campaign.people[0]) for n in range(7)]
    assert [[c.difficulties[0].dice.difficulty for c in each] for each in checks] == [
        [],
        [4],
        [3],
        [3],
        [2],
        [2],
        [1],
    ]
    assert not checks[6][0].reasons


def test_an_officer_who_survives_a_hearing_raises_morale(campaign):
    campaign = vote(vote(campaign, 0, "One"), 0, "Two")
    campaign = enact(command.judge_hearing(campaign, who(campaign, "Salazar"), "Cause", rolled(1)))
    assert (morale(campaign), command.hearings_due(campaign)) == (4, [])
    assert command.hearings_due(vote(campaign, 0, "Three")) == []


def test_a_deposed_captain_keeps_a_hands_share_and_any_for_service(campaign):
    campaign = amend(draft(campaign, service_share=Fraction(1, 2)))
    salazar = who(
        enact(command.judge_hearing(campaign, campaign.people[0], "Cause", None)), "Salazar"
    )
    assert (salazar.office, salazar.shares, salazar.standing) == (
        "Hand",
        Fraction(3, 2),
        "In the crew",
    )


@pytest.mark.parametrize(
    ("his", "hers", "in_action", "obeyed"),
    [
        (2, 1, False, "Salazar"),
        (0, 1, True, "Lacroix"),
        (-2, 0, True, "Salazar"),
        (0, -2, False, "Lacroix"),
    ],
)
def test_authority(campaign, his, hers, in_action, obeyed):
    assert command.judge_authority(
        campaign, rolled(his), rolled(hers), in_action
    ).headline.endswith(obeyed)


def test_two_losses_do_not_break_the_company_between_them_unasked(campaign):
    ruling = judge_vote(campaign, Motion("Drink below", breaks="lights"), rolled(1, -2))
    assert morale(enact(ruling)) == 1
    assert "breaks the Company" in ruling.proposals[-1].text


def test_a_dead_captain_is_to_be_replaced_by_a_vote_and_a_dead_gunner_is_not(campaign):
    for name in ("Salazar", "Okoro"):
        campaign = set_standing(campaign, who(campaign, name).id, Standing.DEAD)
    assert vacancies(campaign) == ["Captain"]
