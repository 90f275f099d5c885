"""Format 2 gives injuries their healing dates, and deals Fortune and Peril at each game session."""

import datetime

from quarterdeck_desktop.storage.migrations.plain_data import Data, objects_at

_LIGHT_HURT, _DAYS_TO_HEAL = "A hurt that heals", 14


def date_the_light_hurts(campaign: Data) -> None:
    """Lets a light hurt heal. Every other injury stays on the sheet, and brings no dice."""
    for injury in objects_at(campaign, "people", "injuries"):
        if injury.get("name") == _LIGHT_HURT:
            hurt_on = min(datetime.date.fromisoformat(injury["date"]), datetime.date(9900, 1, 1))
            injury |= {"heals": str(hurt_on + datetime.timedelta(_DAYS_TO_HEAL)), "scars": False}


def date_the_points(campaign: Data) -> None:
    """Counts every change so far as this game session's, so that both sides keep what they had."""
    for change in objects_at(campaign, "game", "points"):
        change["session"] = campaign.get("session", 1)


def rename_the_preps(campaign: Data) -> None:
    """Renames `buyers` to `preps`, since finding buyers is now one of several Prep actions."""
    for game in objects_at(campaign, "game"):
        if "buyers" in game:
            game["preps"] = game.pop("buyers")
