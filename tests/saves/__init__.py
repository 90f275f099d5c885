"""Files saved by each release, and how to tell that one has opened whole."""

import json
from pathlib import Path

SAVES = Path(__file__).parent
FORMAT_1, FORMAT_2 = SAVES / "format-1", SAVES / "format-2"


def lost(old, new, where=""):
    """Lists the places where the old data has a value that the new does not have, just so."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [miss for key in old for miss in lost(old[key], new.get(key), f"{where}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [miss for pair in zip(old, new, strict=True) for miss in lost(*pair, where)]
    return [] if old == new else [where]


def lost_from(content, campaign):
    """Lists what a saved file holds and the campaign does not, apart from the format number."""
    old, new = json.loads(content), json.loads(campaign.model_dump_json())
    if old.pop("format") == 1:
        _allow_for_format_2(old, new, campaign)
    return lost(old, new)


def _allow_for_format_2(old, new, campaign):
    """Lines up the parts that format 2 keeps elsewhere."""
    # A game whose rules are all as usual is now left out.
    new["rules"] = {game: {} for game in old.get("rules", ())} | new["rules"]
    # A Company's calendar once held what is now the diary.
    new["game"].get("calendar", {}).update(new["diary"])
    # A chase and a boarding are now one fight. test_migrations.py checks its rounds.
    for prize in old["game"].get("prizes", []):
        if "boarding" in prize:
            del prize["legs"]
            prize["casualties"] = prize.pop("boarding")["casualties"]
    # Finding buyers is now the usual Prep action.
    if "buyers" in old["game"]:
        old["game"]["preps"] = old["game"].pop("buyers")
    # An edited list of skills gains two at the end, which test_upgrading.py checks.
    for name, skills in old.get("rules", {}).get("company", {}).get("skills", {}).items():
        del new["rules"]["company"]["skills"][name][len(skills) :]
    # These are now ships of the navy, which test_navy_saves.py checks.
    for hunters in ("pursuits", "alarms"):
        assert len(sent := old["game"].pop(hunters, ())) <= len(campaign.navy.hunters), sent
    # An audience now has its id and its name from a page.
    for audience, page in zip(old["game"].get("audiences", ()), campaign.notebook, strict=True):
        assert audience.pop("name") == page.name
        if old["game"]["facing"] == audience["id"]:
            old["game"]["facing"] = page.id
        audience["id"] = page.id
