"""Format 2 has the navy as ships on the chart, and each Base at a port of it."""

import datetime

from quarterdeck_desktop.storage.migrations.plain_data import Data, objects_at

_FIELDS = ("type", "scale", "guns", "hands", "quality", "speed", "flag")
_SIXTH_RATE = ("Frigate", 3, 24, 120, "Veteran", 4, "British")
# The three that format 1 offered. Any other words were the GM's own name for her.
_CLASSES = {
    "a sixth rate": _SIXTH_RATE,
    "a station ship": ("Brig", 2, 14, 80, "Seasoned", 4, "British"),
    "a guardacosta": ("Sloop", 1, 8, 60, "Seasoned", 4, "Spanish"),
}
# Ships and their captains, by flag.
_NAMES = {
    "British": (
        ("Diamond", "Edmund Harcourt"),
        ("Lyme", "Thomas Verney"),
        ("Seaford", "Francis Ashby"),
        ("Winchelsea", "John Pelham"),
    ),
    "Spanish": (
        ("San Antonio", "Alonso de Arriaga"),
        ("Santa Rosa", "Diego de Zúñiga"),
        ("Concepción", "Mateo Ulloa"),
    ),
}


def launch_the_pursuits(campaign: Data) -> None:
    """Makes a ship of each pursuit, and of each alarm in On the Account.

    She starts from the nearest station with fresh news, however long ago she was sent.
    """
    for game in objects_at(campaign, "game"):
        sent = [(p["warship"], p["since"], p.get("origin", "")) for p in game.pop("pursuits", ())]
        sent += [("a sixth rate", alarm["date"], "") for alarm in game.pop("alarms", ())]
        hunters = []
        for number, (words, since, origin) in enumerate(sent):
            figures = dict(zip(_FIELDS, _CLASSES.get(words, _SIXTH_RATE), strict=True))
            names = _NAMES[str(figures["flag"])]
            name, captain = names[number % len(names)]
            hunters.append(
                {
                    "id": f"warship-{number + 1}",
                    "name": name if words in _CLASSES else words,
                    "captain": captain,
                    "figures": figures,
                    "since": since,
                    "heard": campaign["date"],
                    "origin": origin,
                }
            )
        campaign["navy"] = {"hunters": hunters}


def put_the_bases_on_the_chart(campaign: Data) -> None:
    """Ties each to the port that it names. Any other stays a Base, for the GM to place."""
    for base in objects_at(campaign, "game", "bases"):
        # Only a file that has Bases pays for reading the list of ports.
        from quarterdeck_rules.chart.waters import waters_on

        sea = waters_on(datetime.date.min, (), None)
        if isinstance(name := base.get("port"), str) and (port := sea.port_named(name)):
            base["port_id"] = port.id
