"""Each labelled line names the rule that it comes from."""

import ast
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

import quarterdeck_rules
from quarterdeck_resources import FOLDER
from quarterdeck_rules.account import cash_out, port, thirst
from quarterdeck_rules.company import checks
from quarterdeck_rules.company.law import evidence, trial
from quarterdeck_rules.company.morale import explain_morale, propose_morale
from quarterdeck_rules.company.politics.breaches import propose_breach
from quarterdeck_rules.company.tables import Difficulty
from quarterdeck_rules.games import coming
from quarterdeck_rules.shared.rulebook import find_topic
from tests.support.account_builders import crew_of
from tests.support.builders import who, with_own

RULES = Path(quarterdeck_rules.__file__).parent
CHAPTERS = {
    "company": "company",
    "account": "account",
    "squad": "squad",
    "duel": "duels",
    "miniatures": "miniatures",
    "ship": "ship",
    "shared.days": "days",
    "shared.voyage": "voyage",
    "shared.notebook": "notebook",
}


def chapter(name):
    return tomllib.loads((FOLDER / "rulebook" / f"{name}.toml").read_text("utf-8"))


def included(name):
    return {name}.union(*map(included, chapter(name).get("includes", ())))


def titles(campaign, labelled):
    return [find_topic(campaign, each.topic).title for each in labelled if each.source]


def about(words, things):
    return [each for each in things if words in (getattr(each, "label", "") or each.text)]


def test_every_chapter_has_an_enum():
    assert {file.stem for file in (FOLDER / "rulebook").glob("*.toml")} == {*CHAPTERS.values()}


@pytest.mark.parametrize(("package", "name"), CHAPTERS.items())
def test_the_enum_and_the_chapter_agree(package, name):
    enum = import_module(f"quarterdeck_rules.{package}.topics").Topic
    assert list(enum) == [topic["id"] for topic in chapter(name)["topics"]]


@pytest.mark.parametrize(("package", "name"), CHAPTERS.items())
def test_a_game_uses_only_topics_that_are_in_play_with_it(package, name):
    names = included(name)
    allowed = {each for each, its_name in CHAPTERS.items() if its_name in names}
    imported = {
        node.module
        for file in RULES.joinpath(*package.split(".")).rglob("*.py")
        for node in ast.parse(file.read_text("utf-8")).body
        if isinstance(node, ast.ImportFrom) and node.module.endswith(".topics")
    }
    assert imported <= {f"quarterdeck_rules.{each}.topics" for each in allowed}


def test_a_topic_of_a_game_not_in_play_is_passed_over(campaign):
    assert find_topic(campaign, "squad.spells", "") is None
    assert find_topic(campaign, "squad.spells", "ship.hold").title == "A ship and her hold"


def test_each_reason_in_a_check_has_its_own_rule(campaign):
    vote = checks.vote_check(campaign, breaks_an_article=False)
    ability = vote.rollers.ability(*vote.rollers.suggested)
    assert titles(campaign, [ability.line]) == ["Ratings and Strain"]
    assert titles(campaign, [each.line for each in vote.difficulties]) == ["Votes", "Votes"]


def test_a_changed_difficulty_leads_to_the_table_that_changed_it(campaign):
    own = with_own(
        campaign, difficulties=campaign.rules.company.difficulties | {Difficulty.HARD: 5}
    )
    vote = checks.vote_check(own, breaks_an_article=False)
    assert titles(own, vote.difficulties) == ["Votes", "Checks and the dice"]


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("gains 1 Foul", "Speed, fouling and careening"),
        ("Scurvy threatens", "Illness"),
        ("without a prize", "The Company and its Morale"),
        ("last day to surrender", "Pardons"),
    ],
)
def test_what_is_coming_has_its_rule(campaign, words, title):
    assert titles(campaign, about(words, coming(campaign))) == [title]


def test_the_law(campaign):
    dunn = who(campaign, "Dunn")
    plea = about("being forced", evidence.the_record(campaign, dunn))
    assert titles(campaign, plea) == ["Trials and commissions"]
    assert titles(campaign, [trial.reward_line(campaign, dunn)]) == ["Rewards"]


def test_morale_and_breaches(campaign):
    gain = propose_morale(campaign, 1, "A prize taken without loss", "", "")
    assert {*titles(campaign, [gain, *explain_morale(campaign)])} == {"The Company and its Morale"}
    breach = propose_breach(campaign, "lights", who(campaign, "Dunn"))
    assert titles(campaign, breach) == ["Articles and breaches", "Command and No Confidence"]


def test_on_the_account():
    crew = crew_of()
    assert {*titles(crew, thirst.explain_most_thirst(crew))} == {"Thirst and crowding"}
    assert {*titles(crew, port.price(crew.flagship, port.TO_BUY).lines)} == {"In port"}
    assert {*titles(crew, cash_out.explain_terms(crew))} == {"Cashing out"}
