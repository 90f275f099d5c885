"""Changes every saved field in turn. Only those in public_fields/ may change what players see.

So a new field is secret until someone lists it. It is tried in the samples and the old saves.
"""

import contextlib
from collections import Counter
from pathlib import Path

import pytest

from quarterdeck_desktop.registry import MAIN_GAMES
from quarterdeck_desktop.storage import load_campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.scenes.choices import all_choices, player_view
from quarterdeck_rules.scenes.handouts import handouts
from quarterdeck_rules.shared.references import check_references
from tests.saves import FORMAT_1
from tests.support.saved_fields import variants
from tests.support.secrets import SECRETS, campaign_with_an_unknown_cargo

LISTS = Path(__file__).with_name("public_fields").glob("*.txt")
LINES = [line for each in LISTS for line in each.read_text("utf-8").splitlines()]
PUBLIC = {path for line in LINES for path in line.partition("#")[0].split()}
TRIES_A_FIELD = 3


def with_every_secret():
    campaign = campaign_with_an_unknown_cargo()
    for add in SECRETS.values():
        campaign = add(campaign)
    return campaign


CAMPAIGNS = {
    "secrets": with_every_secret,
    **{f"{game.key} sample": lambda game=game: game.sample("sample") for game in MAIN_GAMES},
    **{path.stem: lambda path=path: load_campaign(path) for path in FORMAT_1.glob("*.json")},
}


def is_public(path):
    return path in PUBLIC or any(p.endswith("*") and path.startswith(p[:-1]) for p in PUBLIC)


def seen(campaign):
    scenes = [choice.build(campaign) for choice in all_choices(campaign)]
    paper = [each.scenes(campaign) for each in handouts(campaign) if each.title != "The duel table"]
    return player_view(campaign, None), list(filter(None, scenes)), paper


def leaks(campaign, is_public):
    before, tries, found = seen(campaign), Counter(), set()
    for path, change in variants(campaign):
        tries[path] += 1
        if not is_public(path) and tries[path] <= TRIES_A_FIELD:
            for changed in change():
                # An id changed on one side only makes a campaign that would not open.
                with contextlib.suppress(RuleError):
                    check_references(changed)
                    if seen(changed) != before:
                        found.add(path)
    return found


@pytest.mark.parametrize("name", sorted(CAMPAIGNS))
def test_only_a_public_field_changes_a_scene(name):
    assert leaks(CAMPAIGNS[name](), is_public) == set()


def test_a_field_left_off_the_list_is_caught():
    assert leaks(with_every_secret(), lambda path: path != "place") == {"place"}
