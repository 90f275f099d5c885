"""Finding things in JSON that has not been validated."""

from typing import Any

Data = dict[str, Any]


def objects_at(data: object, *path: str) -> list[Data]:
    """Returns the objects that a path of keys leads to, going through every item of any list.

    `objects_at(campaign, "game", "prizes", "ship")` is each prize's ship. A part that is missing,
    or of the wrong type, is passed over.
    """
    if isinstance(data, list):
        return [found for item in data for found in objects_at(item, *path)]
    if not isinstance(data, dict):
        return []
    return objects_at(data.get(path[0]), *path[1:]) if path else [data]
