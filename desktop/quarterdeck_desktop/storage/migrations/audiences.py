"""In format 2 an audience is a page of the notebook, and the game keeps only its Attitudes."""

from quarterdeck_desktop.storage.migrations.plain_data import Data, objects_at

_LONGEST_NAME = 120


def give_audiences_pages(campaign: Data) -> None:
    """Makes each a person, who is known if the room had been read."""
    pages = {}
    for number, audience in enumerate(objects_at(campaign, "game", "audiences"), start=1):
        name = audience.pop("name")
        pages[audience["id"]] = audience["id"] = f"page-{number}"
        campaign.setdefault("notebook", []).append(
            {
                "id": audience["id"],
                "kind": "person",
                "name": name[:_LONGEST_NAME],
                "notes": name if name[_LONGEST_NAME:] else "",
                "known": audience.get("read", False),
            }
        )
    for game in objects_at(campaign, "game"):
        if game.get("facing"):
            game["facing"] = pages.get(game["facing"], "")
