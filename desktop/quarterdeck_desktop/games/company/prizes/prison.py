"""The Company in prison."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.law.proceedings import stand_trial
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.screens.fight.prison import prison_card
from quarterdeck_desktop.widgets.layout import Card
from quarterdeck_rules.company.law.trial import joint_trial_check, judge_together
from quarterdeck_rules.company.prize import Prize
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.sea_fight.prison import escape_check, judge_escape
from quarterdeck_rules.company.topics import Topic as CompanyTopic
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.ship.topics import Topic


def prison(parent: QWidget, desk: Desk, prize: Prize) -> Card:
    escape = partial(_try_to_escape, parent, desk, prize.id)
    together = partial(_try_together, parent, desk)
    return prison_card(
        parent, desk, ARENA, prize, escape, lambda who: stand_trial(parent, desk, who.id), together
    )


def _try_together(parent: QWidget, desk: Desk, people: Sequence[Person]) -> None:
    campaign, title = desk.campaign, "The trial of the hands"
    scene = Proceeding(parent, desk, title, ["The defence"], topic=CompanyTopic.TRIALS)
    scene.stage(
        [],
        lambda: [joint_trial_check(campaign)],
        lambda result: judge_together(campaign, people, result),
        "One defence serves all but the player characters. Whoever you untick stays in prison.",
        height=500,
    )


def _try_to_escape(parent: QWidget, desk: Desk, prize_id: str, person: Person) -> None:
    campaign = desk.campaign
    hint = "There is one chance, and a success gets them out."
    if person.is_group:
        hint = f"Each net Success gets one in {campaign.rules.company.ruses.escaping} of them out."
    title = f"An escape for {person.title}"
    Proceeding(parent, desk, title, ["The attempt"], topic=Topic.ENDINGS).stage(
        [],
        lambda: [escape_check(campaign, person)],
        lambda result: judge_escape(campaign, prize_id, person, result),
        hint,
    )
