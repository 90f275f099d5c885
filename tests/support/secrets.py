"""A campaign with secrets in it, and the scenes that must not show them."""

from functools import partial

from quarterdeck_rules.company import scenes
from quarterdeck_rules.company.characters import character_scene
from quarterdeck_rules.company.law.navy import HUNT
from quarterdeck_rules.company.signing import draft
from quarterdeck_rules.company.steps import appraisal
from quarterdeck_rules.company.steps.flow import edit_prize
from quarterdeck_rules.shared import roster
from quarterdeck_rules.shared.chronicle import write_note
from quarterdeck_rules.shared.navy.orders import fit_out, send
from quarterdeck_rules.ship.tables import Location
from tests.support.builders import add_prize, company_of_60, prize_of, rolled

SCENES = [
    None,
    partial(scenes.company_ship_scene, ship_id="ship-1"),
    partial(character_scene, person_id="person-1"),
    scenes.articles_scene,
    partial(scenes.prize_scene, prize_id="prize-1"),
    partial(scenes.prize_scene, prize_id="prize-2"),
]


SECRETS = {
    "GM notes": lambda c: roster.edit_person(c, "person-1", notes="A spy"),
    "a private entry": lambda c: write_note(c, "The fence is lying", secret=True),
    "a draft": lambda c: draft(c, shares={"Captain": 9}, own=["No dice aboard."]),
    "the cargo's worth": lambda c: edit_prize(c, "prize-1", cargo_class="Rich", value=9, coin=80),
    "her crew": lambda c: edit_prize(c, "prize-1", hands=99, quality="Veteran", notes="A trap"),
    "her damage": lambda c: edit_prize(
        c, "prize-1", ship=prize_of(c).ship.damaged(Location.HULL, 9).refitted(2).changed(speed=9)
    ),
    "a prize not yet revealed": lambda c: add_prize(c, "Marigold"),
    "the navy": lambda c: send(c, fit_out(c, HUNT)),
}


def campaign_with_an_unknown_cargo():
    return appraisal.appraise(add_prize(company_of_60()), "prize-1", rolled(0))
