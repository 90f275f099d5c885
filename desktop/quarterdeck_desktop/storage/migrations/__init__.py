"""The steps that bring a file of an older format up to date, as plain data.

A step changes the parsed JSON in place. It imports no model, since the models move on and it
must not. Whatever is malformed it leaves alone, for validation to name.
"""

from collections.abc import Callable, Mapping

from quarterdeck_desktop.storage.migrations.audiences import give_audiences_pages
from quarterdeck_desktop.storage.migrations.bodies import (
    date_the_light_hurts,
    date_the_points,
    rename_the_preps,
)
from quarterdeck_desktop.storage.migrations.diary import move_the_reminders
from quarterdeck_desktop.storage.migrations.fighting_skills import add_the_fighting_skills
from quarterdeck_desktop.storage.migrations.hunters import (
    launch_the_pursuits,
    put_the_bases_on_the_chart,
)
from quarterdeck_desktop.storage.migrations.log_ids import number_log_entries
from quarterdeck_desktop.storage.migrations.news import mark_as_upgraded
from quarterdeck_desktop.storage.migrations.old_notes import mark_what_may_be_notes
from quarterdeck_desktop.storage.migrations.plain_data import Data
from quarterdeck_desktop.storage.migrations.position import put_the_ship_on_the_chart
from quarterdeck_desktop.storage.migrations.sea_fights import join_chase_and_boarding
from quarterdeck_desktop.storage.migrations.six_winds import turn_winds_to_hex_sides
from quarterdeck_rules.campaign import FORMAT
from quarterdeck_rules.core.model import RuleError

Step = Callable[[Data], None]
Migrations = Mapping[int, tuple[Step, ...]]
"""For each older format, the steps that lead to the next one, in the order they run."""

CAMPAIGN_MIGRATIONS: Migrations = {
    1: (
        number_log_entries,
        mark_what_may_be_notes,
        give_audiences_pages,
        date_the_light_hurts,
        date_the_points,
        rename_the_preps,
        move_the_reminders,
        put_the_ship_on_the_chart,
        join_chase_and_boarding,
        turn_winds_to_hex_sides,
        launch_the_pursuits,
        put_the_bases_on_the_chart,
        add_the_fighting_skills,
        mark_as_upgraded,
    ),
}

# A change to a game's rules takes a step in both: a campaign has them under "rules", and a
# house-rules file under "house_rules".
HOUSE_RULES_MIGRATIONS: Migrations = {
    1: (add_the_fighting_skills,),
}
MIGRATIONS = {"campaign": CAMPAIGN_MIGRATIONS, "house rules": HOUSE_RULES_MIGRATIONS}


def migrate(data: Data, migrations: Migrations) -> None:
    """Brings a file's data from the format that it names to the current one, in place."""
    for number in range(data["format"], FORMAT):
        for step in migrations[number]:
            try:
                step(data)
            except (LookupError, TypeError, AttributeError, ValueError) as error:
                task = step.__name__.replace("_", " ")
                raise RuleError(
                    f"It is in format {number}, and damaged where upgrading has to {task}."
                ) from error
        data["format"] = number + 1
