"""Standing claims, ranks and share tables; what a division owes; and the votes around a prize."""

from fractions import Fraction

import pytest

from quarterdeck_rules.company import books
from quarterdeck_rules.company.casualties import casualty_of, suffer
from quarterdeck_rules.company.cuts import read_cut, write_cut
from quarterdeck_rules.company.morale import morale, set_morale
from quarterdeck_rules.company.politics import command, motions
from quarterdeck_rules.company.politics.votes import judge_vote
from quarterdeck_rules.company.prize import DEAD, HEALS, Step
from quarterdeck_rules.company.ranks import Posting, give_ranks
from quarterdeck_rules.company.share_table import read_share_table
from quarterdeck_rules.company.signing import amend, draft, redraft
from quarterdeck_rules.company.steps import aftermath, division, fence, intelligence, people_aboard
from quarterdeck_rules.company.steps.flow import edit_prize
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.held_aboard import Motion
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.shared import roster
from quarterdeck_rules.ship.fight.terms import Ending
from tests.support.builders import Loaded, add_prize, enact, prize_of, purse, rolled, who
from tests.support.company_play import paid, passing, sold, take, vote

KEY, HANDS = "prize-1", "person-8"


def maimed(campaign, name):
    return suffer(campaign, casualty_of(campaign, who(campaign, name), "Limb", Loaded()))[0]


def claiming(campaign, claims):
    return amend(redraft(campaign, lambda terms: terms.with_claims(claims)))


@pytest.mark.parametrize(
    ("typed", "cut"),
    [
        ("2/3", Fraction(2, 3)),
        ("⅔", Fraction(2, 3)),
        ("½", Fraction(1, 2)),
        ("66%", Fraction(33, 50)),
        ("66 2/3 %", Fraction(2, 3)),
        ("100%", Fraction(1)),
        ("200", 1600),
        ("1", 8),
        ("1,200 1/2", 9604),
    ],
)
def test_a_claim_is_read_as_a_part_or_a_sum_and_written_back(typed, cut):
    for text in (typed, write_cut(cut)):
        assert (read_cut(text), type(read_cut(text))) == (cut, type(cut))


@pytest.mark.parametrize("typed", ["", "%", "3/2", "120%", "0.5", "2/0", "-5", "half", "1,250%"])
def test_a_claim_in_doubt_is_refused(typed):
    with pytest.raises(RuleError):
        read_cut(typed)


def test_standing_claims_cannot_pass_the_whole(campaign):
    with pytest.raises(RuleError, match="more than the whole"):
        claiming(campaign, {"Owners": Fraction(2, 3), "The King": Fraction(1, 2)})


def test_each_part_is_of_the_whole_and_one_for_an_office_goes_to_its_holder(campaign):
    claims = {"Owners": Fraction(1, 2), "Captain": Fraction(1, 8), "A boat": 560 * 8}
    campaign = paid(claiming(campaign, claims), 3200, reserve=0)
    # 3,200 less 1,600, 400 and 560 leaves 10 to each of 64 shares.
    assert (purse(campaign, "Salazar"), purse(campaign, "53 hands")) == (400 + 20, 530)


@pytest.mark.parametrize(
    "text",
    [
        "Rank\tShares\r\n2nd mate\t4\r\nSailor\t2.5\r\n\r\n",
        "Rank\tMen\tShares each\n2nd mate\t1\t4\nSailor\t80\t2½",
        "Rank,Shares\n2nd mate,4\nSailor,2 1/2",
        "2nd mate 4\nSailor: 5/2",
    ],
)
def test_a_share_table_is_read_as_spreadsheets_copy_it(text):
    assert read_share_table(text) == {"2nd mate": 4, "Sailor": Fraction(5, 2)}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "Copy two columns"),
        ("Captain\tmany\nMate\t2", "Line 1: “many” is not a number"),
        ("Captain\t1\t24", "Line 1: it should have a rank and its shares"),
        ("Captain 1 24", "Line 1"),
        ("Captain\t24\nSailor\t2,5", "Line 2: “2,5” could be"),
        ("Mate\t2\nmate\t3", "Line 2: “mate” is listed twice"),
        ("Mate\t2\n" * 300, "holds 200 ranks"),
    ],
)
def test_a_share_table_in_doubt_is_refused_by_its_line(text, fault):
    with pytest.raises(RuleError, match=fault):
        read_share_table(text)


def test_part_of_a_group_is_ranked_with_its_part_of_the_purse(campaign):
    postings = [Posting(HANDS, "Midshipman", 4), Posting(who(campaign, "Dunn").id, "Landsmen")]
    campaign = give_ranks(paid(campaign), postings)
    assert (purse(campaign, "4 midshipmen"), purse(campaign, "49 hands")) == (4 * 26, 49 * 26)
    terms = campaign.company.articles.draft.changed(shares={"Sailors": 3, "Landsmen": 2})
    assert [terms.shares_of(who(campaign, name)) for name in ("49 hands", "Dunn")] == [3, 2]


def test_two_may_change_places_but_not_share_the_captaincy(campaign):
    dunn, salazar = who(campaign, "Dunn").id, who(campaign, "Salazar").id
    with pytest.raises(RuleError, match="Salazar and Dunn"):
        give_ranks(campaign, [Posting(dunn, "Captain")])
    campaign = give_ranks(campaign, [Posting(dunn, "Captain"), Posting(salazar, "Boatswain")])
    assert campaign.holder_of("Captain").id == dunn


def test_a_debt_share_waits_for_a_shortfall(campaign):
    campaign = maimed(campaign, "Dunn")
    assert "claim-1" not in motions.ready_motions(campaign)
    with pytest.raises(RuleError, match="what a division has left unpaid"):
        books.vote_debt_share(campaign, "claim-1", True)
    assert books.arrears(paid(campaign, 7200)) == 0
    assert "claim-1" in motions.ready_motions(paid(campaign, 500))


def test_a_dead_claimant_is_paid_after_the_living_and_only_if_the_gm_says(campaign):
    campaign = maimed(maimed(campaign, "Dunn"), "Okoro")
    campaign = roster.set_standing(campaign, who(campaign, "Dunn").id, Standing.DEAD)
    for says, dunn in ((False, 0), (True, 200)):
        after = paid(campaign, 1000, reserve=0, pays_the_dead=says)
        assert purse(after, "Dunn") == dunn
        assert purse(after, "Okoro") >= 800
    assert books.arrears(books.write_off(after, "claim-1")) == 0


@pytest.mark.parametrize(("pieces", "proposed"), [(40, []), (64, ["Morale +1: full shares paid"])])
def test_shares_are_not_full_when_the_hands_get_nothing(campaign, pieces, proposed):
    campaign = sold(campaign, pieces, reserve=0)
    assert [p.text for p in division.propose_pay_day(campaign, prize_of(campaign))] == proposed


@pytest.mark.parametrize(("fate", "lossless"), [(HEALS, True), ("Limb", True), (DEAD, False)])
def test_only_a_death_forfeits_without_loss(campaign, fate, lossless):
    hurt = casualty_of(campaign, who(campaign, "Dunn"), fate, Loaded())
    campaign = add_prize(campaign, casualties=[hurt])
    proposals = aftermath.propose_aftermath(campaign, prize_of(campaign), Ending.CARRIED, True)
    assert any("without loss" in each.text for each in proposals) is lossless


def test_no_court_condemns_a_pirates_prize(campaign):
    campaign = take(add_prize(campaign, flag="Spanish"))
    with pytest.raises(RuleError, match="not taken under a commission"):
        fence.sell(campaign, KEY, fence.court_offer(campaign, prize_of(campaign)))


def test_with_no_word_of_her_there_is_no_chase(campaign):
    campaign = intelligence.gather_intelligence(add_prize(campaign), KEY, rolled(0))
    assert (prize_of(campaign).next_step, prize_of(campaign).is_prepared) == (
        Step.INTELLIGENCE,
        True,
    )
    assert KEY not in motions.ready_motions(campaign)


def test_an_attack_made_against_the_vote_is_a_breach_with_one_hearing(campaign):
    campaign = edit_prize(add_prize(vote(campaign, 0)), KEY, revealed=True)
    motion, salazar = motions.ready_motions(campaign)[KEY], who(campaign, "Salazar")
    obeyed = enact(judge_vote(campaign, motion, rolled(0, by=salazar)))
    assert (morale(obeyed), obeyed.company.politics.breaches) == (3, ())
    defied = enact(judge_vote(campaign, motion, rolled(0, by=salazar), anyway=True))
    assert (morale(defied), prize_of(defied).next_step) == (1, Step.CHASE)
    assert [hearing.officer for hearing in command.hearings_due(defied)] == [salazar.id]
    carried = enact(judge_vote(campaign, motion, rolled(1, by=salazar), anyway=True))
    assert (morale(carried), KEY in motions.ready_motions(carried)) == (3, False)


def test_joiners_of_one_day_take_one_vote(campaign):
    campaign = add_prize(campaign, held_aboard=9, speaker=intelligence.suggest_speaker(Loaded()))
    campaign = passing(people_aboard.carry(campaign, KEY, Motion.INVITE, None, 5), 30).campaign
    campaign = set_morale(campaign, 3)
    (motion,) = (m for m in motions.ready_motions(campaign).values() if "full share" in m.text)
    assert sum(p.count for p in campaign.crew if p.shares == 0) == 5
    assert all(p.shares is None for p in enact(judge_vote(campaign, motion, rolled(1))).crew)


def test_a_broken_company_loses_its_captain_and_in_port_some_hands(campaign):
    broken = set_morale(vote(vote(campaign, 0, "One"), 0, "Two"), 0)
    salazar, dunn = who(broken, "Salazar"), who(broken, "Dunn").id
    assert command.hearings_due(broken) == []
    with pytest.raises(RuleError, match="holds no hearing"):
        command.judge_hearing(broken, salazar, "Cause", None)
    with pytest.raises(RuleError, match="Choose another captain"):
        command.re_form(broken, salazar.id, 5)
    with pytest.raises(RuleError, match="how many desert"):
        command.re_form(broken, dunn, 0)
    assert command.likely_deserters(broken) == 14, "one in four of 53, rounded up"
    mutiny = command.re_form(broken.changed(at_sea=True), dunn, 0, command.Downfall.KILLED)
    assert (who(mutiny, "Salazar").standing, mutiny.size, morale(mutiny)) == (Standing.DEAD, 59, 3)


def test_a_deposed_captain_draws_a_sailors_share_and_that_for_service(campaign):
    campaign = amend(draft(campaign, shares={"Sailor": Fraction(5, 2)}, service_share=1))
    assert command.depose(campaign, "person-1").person("person-1").shares == Fraction(7, 2)
