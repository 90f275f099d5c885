"""A sheet with too much on it."""

import datetime

from quarterdeck_rules.company.characters import blank_sheet
from quarterdeck_rules.core.kit import Gear, Talent
from quarterdeck_rules.core.people import Injury, Rating
from quarterdeck_rules.shared.roster import edit_person
from tests.support.builders import company_of_60

TWENTY_SKILLS = (*blank_sheet(company_of_60()).skills, "Lore (Law)", "Dancing")


def crowded_sheet(campaign):
    mends = campaign.date + datetime.timedelta(9)
    return edit_person(
        campaign,
        "person-1",
        name="Bartolomeu Maria de Albuquerque e Vasconcelos",
        player=True,
        story="Has sailed under five flags, and been hanged under none of them. " * 4,
        skills=[Rating(name=name, rank=n % 5 + 1) for n, name in enumerate(TWENTY_SKILLS)],
        wounds=5,
        injuries=[Injury(name="Splinter in the hip", date=campaign.date, banes=1, heals=mends)],
        gear=[
            *(Gear(name=name, weapon=name) for name in ("Cutlass", "Musket", "Axe", "Knife")),
            Gear(name="Spyglass", checks=("Perception",), bonus=1),
            Gear(name="A letter from the governor"),
        ],
        talents=[Talent(name="Hardened"), Talent(name="Luck", about="Once a session, roll again.")],
    )
