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
from tests.support.saved_fields import fields_of, others, with_value
from tests.support.secrets import SECRETS, campaign_with_an_unknown_cargo

LISTS = Path(__file__).with_name("public_fields").glob("*.txt")
LINES = [line for each in LISTS for line in each.read_text("utf-8").splitlines()]
PUBLIC = {path for line in LINES for path in line.partition("#")[0].split()}
TRIES_A_FIELD = 3
BATCH = 16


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


def changed(campaign, changes):
    for _, steps, new in changes:
        campaign = with_value(campaign, steps, new)
    # An id changed on one side only makes a campaign that would not open.
    check_references(campaign)
    return campaign


def secret_changes(campaign, is_public):
    tries = Counter()
    for path, steps, value in fields_of(campaign):
        tries[path] += 1
        if tries[path] <= TRIES_A_FIELD and not is_public(path):
            for new in others(value):
                with contextlib.suppress(RuleError):
                    changed(campaign, [change := (path, steps, new)])
                    yield change


def in_batches(changes):
    """Groups changes that lie in different records, so that none can hide or cancel another."""
    batches = []
    for change in changes:
        with_room = (batch for batch in batches if len(batch) < BATCH)
        batch = next((b for b in with_room if all(are_apart(change[1], c[1]) for c in b)), None)
        if batch:
            batch.append(change)
        else:
            batches.append([change])
    return batches


def are_apart(one, other):
    """Whether neither field is in the record that holds the other, or anywhere below it."""
    depth = min(len(one), len(other)) - 1
    return one[:depth] != other[:depth]


def leaks(campaign, is_public):
    before = seen(campaign)

    def among(batch):
        """Building every scene is slow, so changes are tried singly only if their batch shows."""
        try:
            if seen(changed(campaign, batch)) == before:
                return set()
        except RuleError:
            if len(batch) == 1:
                return set()
        if len(batch) == 1:
            return {batch[0][0]}
        return among(batch[::2]) | among(batch[1::2])

    return set().union(*map(among, in_batches(secret_changes(campaign, is_public))))


@pytest.mark.parametrize("name", sorted(CAMPAIGNS))
def test_only_a_public_field_changes_a_scene(name):
    assert leaks(CAMPAIGNS[name](), is_public) == set()


def test_fields_left_off_the_list_are_caught_among_all_the_secret_ones():
    left_off = {"place", "people.name", "ships.name", "log.text"}
    found = leaks(with_every_secret(), lambda path: is_public(path) and path not in left_off)
    assert found == left_off
