"""A campaign's own tables: each is obeyed, labelled Yours, checked, and leaves the past alone."""

import datetime
import random
from fractions import Fraction

import pytest

from quarterdeck_rules.campaign import Extras
from quarterdeck_rules.company import checks
from quarterdeck_rules.company.body.strain import threshold
from quarterdeck_rules.company.casualties import casualty_of, suffer
from quarterdeck_rules.company.law import pardon, trial
from quarterdeck_rules.company.points import change_points, points
from quarterdeck_rules.company.prize import Stay, Step
from quarterdeck_rules.company.state import Point
from quarterdeck_rules.company.steps import appraisal, division, fence, spending
from quarterdeck_rules.company.steps.flow import skip
from quarterdeck_rules.company.steps.intelligence import generate_prize
from quarterdeck_rules.company.steps.reopen import reopen
from quarterdeck_rules.core import RuleError
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.rule_table import RuleTable
from quarterdeck_rules.dice import Pool, odds
from quarterdeck_rules.duel.table import Weapon, usual_cell
from quarterdeck_rules.games import coming
from quarterdeck_rules.saved_games import GAMES, HouseRules
from quarterdeck_rules.shared.roster import name_a_hand
from quarterdeck_rules.shared.rulebook import find_topic, topics
from quarterdeck_rules.ship.fight import tasks
from quarterdeck_rules.ship.fight.rounds import ending_reached
from quarterdeck_rules.ship.fight.terms import Ending, Order
from tests.support.account_builders import crew_of
from tests.support.builders import (
    Loaded,
    add_prize,
    company_of_60,
    prize_of,
    purse,
    rolled,
    who,
    with_own,
)
from tests.support.company_play import paid
from tests.support.fighting import battle_of, board, check_for, order
from tests.support.squad_builders import pair

EVERY_EXTRA = Extras(duels=True, miniatures=True)
CAMPAIGNS = [each.changed(extras=EVERY_EXTRA) for each in (company_of_60(), crew_of(), pair())]
ELSEWHERE = {"prizes", "shop", "own_breeds", "rewritten", "own_templates"}
SHEETS = [
    RuleTable(rules, field)
    for rules in map(HouseRules({}).of, GAMES)
    for field, value in rules
    if field not in ELSEWHERE and not isinstance(value, int | str)
]


def typed(campaign, field, rows):
    """With those rows typed over, each as its label and its cells."""
    sheet = RuleTable(campaign.rules.company, field)
    written = {row.label: row.cells for row in sheet.rows} | {
        label: [cells] if isinstance(cells, str) else cells for label, cells in rows.items()
    }
    return campaign.with_rules(sheet.written(list(written.items())))


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.field)
def test_a_table_kept_as_it_stands_is_still_the_usual_one(sheet):
    kept = sheet.written([(row.label, row.cells) for row in sheet.rows])
    assert kept == sheet.rules
    assert kept.model_dump() == {}


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_every_switch_and_table_is_under_one_topic(campaign):
    listed = [(topic.rules.GAME, field) for topic in topics(campaign) for field in topic.fields]
    there_are = [(rules.GAME, field) for rules in campaign.rules_in_play for field, _ in rules]
    assert sorted(listed) == sorted(there_are)
    text = " ".join(each.text for topic in topics(campaign) for each in topic.paragraphs)
    assert "None" not in text
    assert "{" not in text


def test_the_reference_is_of_the_games_in_play_and_has_our_figures(campaign):
    assert {t.chapter for t in topics(campaign)} == {"A pirate company", "Duels"}
    own = typed(campaign, "fence", {"Best rate": "70"})
    before, after = (find_topic(each, "company.fence").paragraphs for each in (campaign, own))
    assert ("stopping at 60" in before[0].text, before[0].source) == (True, Source.BOOK)
    assert ("stopping at 70" in after[0].text, after[0].source) == (True, Source.YOURS)
    assert after[1:] == before[1:]


def test_own_faces_change_the_odds(campaign):
    own = typed(campaign, "faces", {"Ability": "s, s, s, s, s, s, ·, .", "Bane": "F,F,F,−,-,x"})
    assert odds(Pool(ability=1), own.rules.company.faces).success == Fraction(6, 8)
    assert odds(Pool(bane=1), own.rules.company.faces).calamity == Fraction(1, 6)
    assert fence.rate_odds(own, Pool(ability=1))[35] == Fraction(6, 8)


def test_only_the_difficulty_that_was_changed_is_yours(campaign):
    own = typed(campaign, "difficulties", {"Hard": "5"})
    hard, average = (checks.difficulty(own, name) for name in ("Hard", "Average"))
    assert (hard.dice.difficulty, hard.source) == (5, Source.YOURS)
    assert (average.dice.difficulty, average.source) == (2, Source.BOOK)
    own = add_prize(typed(own, "against_crews", {"Green": "Easy"}))
    (crew,) = check_for(own, tasks.seamanship).difficulties
    assert (crew.dice.difficulty, crew.source) == (1, Source.YOURS)


def test_a_skill_moves_to_a_new_characteristic(campaign):
    own = typed(campaign, "skills", {"Willpower": "Resolve", "Presence": "Intimidation"})
    reason = checks.ability(own, who(own, "Dunn"), "Intimidation")
    assert (reason.label, reason.source) == ("Presence 2, Intimidation 2", Source.YOURS)


def test_the_counters(campaign):
    spent = change_points(change_points(campaign, Point.PERIL, -1), Point.PERIL, -1)
    rules = spent.rules.company
    own = with_own(spent, counters=rules.counters.changed(points=0, strain=6, unrated=3))
    assert threshold(own, who(own, "Dunn").id) == 9
    assert points(change_points(own, Point.PERIL, 1), Point.PERIL) == 1


def test_a_sail_is_made_up_from_our_tables(campaign):
    never = {name: [str(n), "0"] for n, name in enumerate(("Meagre", "Poor", "Fair", "Rich"), 1)}
    own = typed(campaign, "prize_classes", never | {"Fabulous": ["9,000", "1"]})
    own = typed(typed(own, "quarry", {"Ships": "Junk", "Goods": "tea"}), "speeds", {"1": "7"})
    prize = generate_prize(with_own(own, ports={"Canton": "Qing"}), random.Random(1))
    assert (prize.description, prize.flag, prize.goods) == ("Canton junk", "Qing", ("tea",))
    assert (prize.cargo_class, prize.value / 8, prize.ship.speed) == ("Fabulous", 9000, 7)


def test_a_chase_under_way_ends_if_the_limit_falls_below_the_gap(campaign):
    campaign = skip(add_prize(campaign), "prize-1", Step.INTELLIGENCE)
    campaign = order(campaign, Order.CLOSE, 0)
    own = typed(campaign, "chase", {"A ship is away at a gap of": "4"})
    assert ending_reached(battle_of(campaign)) is None
    assert ending_reached(battle_of(own)) is Ending.ESCAPED


def test_boarding_goes_by_our_table(campaign):
    rows = {"Each side rolls at": "Hard", "Boon Dice as well, at long odds": "3"}
    own = typed(add_prize(campaign), "boarding", rows)
    ours = check_for(own, tasks.boarding)
    assert (ours.difficulties[0].dice.difficulty, ours.reasons[1].dice.boon) == (3, 3)


def test_new_rates_and_classes_leave_an_appraised_cargo_and_the_log_alone(campaign):
    campaign = add_prize(campaign)
    for step in (Step.INTELLIGENCE, Step.CHASE, Step.BOARDING):
        campaign = skip(campaign, "prize-1", step)
    spoiled = appraisal.appraise(campaign, "prize-1", rolled(1, -2))
    own = typed(spoiled, "prize_classes", {"Poor": ["500", "7"]})
    own = typed(own, "fence", {"Opening rate": "30"})
    assert (own.log, prize_of(own).true_value / 8) == (spoiled.log, 1000)
    offer = fence.fence_offer(own, prize_of(own), rolled(2))
    assert offer.net / 8 == 500
    assert [line.source for line in offer.lines] == ["Yours", "Yours", "Book"]


def test_costs_dates_and_rewards(campaign):
    own = typed(campaign, "ashore", {"A spree": "5"})
    own = typed(own, "pardon", {"Proclaimed on": "1 Dec 1717"})
    own = typed(own, "rewards_by_office", {"Surgeon": "55"})
    own = typed(own, "days", {"A season, or three months": "60"})
    assert spending.daily_cost(own, spree=True) == 40
    assert (pardon.window_is_open(campaign), pardon.window_is_open(own)) == (True, False)
    assert trial.pounds_for(own, who(own, "Marsh")) == 55
    assert [(each.date, each.source) for each in coming(own) if each.source == "Yours"] == [
        (datetime.date(1717, 12, 1), Source.YOURS),
        (datetime.date(1717, 12, 31), Source.YOURS),
    ]


@pytest.mark.parametrize(
    ("field", "rows", "message"),
    [
        ("faces", {"Boon": "S, S"}, "“Boon” should have 6 entries"),
        ("faces", {"Boon": "S, S, S, S, S, Q"}, "“Q” is not a face"),
        ("difficulties", {"Hard": "99"}, "“Hard” should be 10 or less"),
        ("difficulties", {"Hard": "three"}, "Hard: “three” is not a whole number"),
        ("chase", {"The gap when she is sighted": "5"}, "sighted nearer"),
        ("boarding", {"A limb, on": "2"}, "only once"),
        ("quarry", {"Goods": " "}, "“Goods” cannot be left empty"),
        ("quarry", {"Crews": "green, salty"}, "“Crews” should be 'Green'"),
        ("prize_classes", {"Rich": ["10", "1"]}, "worth less than"),
        ("skills", {"Brawn": "Charm"}, "charm is there twice"),
        ("rewards_by_office", {"captain": "5"}, "captain is there twice"),
        ("deductions", {"First to last": "Stores"}, "List each of these once"),
        ("pardon", {"Proclaimed on": "soon"}, "not a date"),
        ("days", {"A month": "0"}, "“A month” should be 1 or more"),
        ("speeds", {"½": "25"}, "“½” should be 20 or less"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(campaign, field, rows, message):
    with pytest.raises(RuleError, match=message):
        typed(campaign, field, rows)


def test_a_new_rate_does_not_change_what_a_reopened_spree_gives_back(campaign):
    campaign = paid(campaign)
    hands, key = who(campaign, "53 hands"), prize_of(campaign).id
    campaign = spending.spend(campaign, key, [Stay(person=hands.id, days=8)])
    campaign = typed(name_a_hand(campaign, hands.id, "Tom"), "ashore", {"A spree": "100"})
    assert purse(reopen(campaign, key, Step.SPENDING), "Tom") == 26


def test_deductions_come_in_our_order(campaign):
    campaign = suffer(campaign, casualty_of(campaign, who(campaign, "Dunn"), "Limb", Loaded()))[0]
    order = "injury pay, arrears, stores, sums off the top, outside claims"
    own = typed(campaign, "deductions", {"First to last": order})
    for rules, pay in ((campaign, 400), (own, 800)):
        prize = prize_of(add_prize(rules, coin=8000, reserve=4800))
        assert division.reckon(rules, prize).still_owed / 8 == 800 - pay


def test_fewer_rounds_to_win_do_not_decide_a_level_fight(campaign):
    campaign = add_prize(campaign)
    for step in (Step.INTELLIGENCE, Step.CHASE):
        campaign = skip(campaign, "prize-1", step)
    for ours, theirs in ((1, 0), (0, 3)):
        campaign = board(campaign, ours, theirs)
    own = typed(campaign, "boarding", {"Rounds to win the ship": "1"})
    assert ending_reached(battle_of(own)) is None


def test_a_duel_row_from_a_file_is_never_the_books(campaign):
    row = {"weapon": "Sword", "row": 9, "cell": usual_cell(Weapon.SWORD, 57).model_dump()}
    own = with_own(campaign, "duels", rewritten=[row])
    assert own.rules.duels.cell(Weapon.SWORD, 9).source is Source.YOURS
    with pytest.raises(RuleError, match="twice"):
        with_own(campaign, "duels", rewritten=[row, row])


def test_a_search_looks_in_the_tables(campaign):
    assert [each.title for each in topics(campaign) if each.mentions("cadiz")] == [
        "Word of a prize"
    ]


def test_the_everyday_rules_are_the_companys_own_figures_with_the_same_labels():
    usual = company_of_60()
    rules = usual.rules.company
    changed = usual.with_rules(rules.changed(days=rules.days.changed(month=28)))
    for campaign in (usual, changed):
        whole, part = campaign.rules.company, campaign.rules.company_everyday
        for field in type(usual.rules.company_everyday).model_fields:
            assert getattr(part, field) == getattr(whole, field)
            assert part.source(field) == whole.source(field)
    assert usual.rules.company_everyday.source("pardon", "opens") is Source.BOOK
    assert changed.rules.company_everyday.days.month == 28
    assert changed.rules.company_everyday.source("days", "month") is Source.YOURS
