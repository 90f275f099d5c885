"""In format 2 the miniatures' wind and current have six points, one for each side of a hex."""

from quarterdeck_desktop.storage.migrations.plain_data import Data, objects_at

_VEERED = {"east": "south-east", "west": "north-west"}


def turn_winds_to_hex_sides(campaign: Data) -> None:
    """Turns east and west clockwise to the next side, and says so in the fight's record."""
    for fight in objects_at(campaign, "miniatures", "fight"):
        for weather in objects_at(fight, "weather"):
            for field, words in (("wind_from", "wind is from"), ("current_to", "current runs to")):
                if isinstance(old := weather.get(field), str) and old in _VEERED:
                    weather[field] = _VEERED[old]
                    text = f"A hex has no {old} side, so the {words} the {_VEERED[old]} now."
                    fight.setdefault("record", []).append(
                        {"turn": fight.get("turn", 1), "text": text}
                    )
