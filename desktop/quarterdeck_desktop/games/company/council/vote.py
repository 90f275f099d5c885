"""A vote."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.screens.fight.forecaster import AttackForecast
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.fields import text_field
from quarterdeck_desktop.widgets.layout import grid, row
from quarterdeck_rules.company.checks import vote_check
from quarterdeck_rules.company.morale import morale
from quarterdeck_rules.company.news import motion_scene
from quarterdeck_rules.company.politics.breaches import articles_to_break
from quarterdeck_rules.company.politics.motions import (
    may_be_put_to_the_vote,
    motions_about_a_person,
    ready_motions,
)
from quarterdeck_rules.company.politics.votes import UNNAMED, Motion, judge_vote
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.dice.check import Check, Result

_OWN = ""


def put_to_the_vote(parent: QWidget, desk: Desk, motion: Motion) -> None:
    """Opens a vote on a motion that another screen has made."""
    call_a_vote(parent, desk, motion.text, {motion.text: motion})


def vote_on_an_attack(parent: QWidget, desk: Desk) -> None:
    """Opens a vote on the prize that was last heard of."""
    prizes = reversed(desk.campaign.company.prizes)
    key = next((p.id for p in prizes if may_be_put_to_the_vote(desk.campaign, p)), _OWN)
    call_a_vote(parent, desk, key)


def call_a_vote(
    parent: QWidget, desk: Desk, motion_key: str = _OWN, more: dict[str, Motion] | None = None
) -> None:
    campaign = desk.campaign
    if not morale(campaign):
        raise RuleError("A broken Company cannot vote. Re-form it in Council.")
    scene = Proceeding(parent, desk, "Vote", ["The proposer’s case"], topic=Topic.VOTES)
    ready = ready_motions(campaign) | (more or {})
    personal = motions_about_a_person(campaign) if campaign.named_crew else {}
    kinds = {_OWN: "A motion in your own words", **{key: m.text for key, m in ready.items()}}
    kind = Choice[str]("Kind of motion", kinds | {key: key for key in personal}, scene.refresh, 24)
    kind.display(motion_key)
    people = {person.id: person.name for person in campaign.named_crew}
    whom = Choice[str]("Whom it concerns", people, scene.refresh, letters=14)
    words = text_field("The motion")
    words.setPlaceholderText("Attack the brigantine off Eleuthera")
    words.textEdited.connect(scene.refresh)
    lawful = {"": "It breaks no article"}
    broken = {
        key: f"It breaks {name[0].lower()}{name[1:]}"
        for key, name in articles_to_break(campaign).items()
    }
    breaks = Choice[str]("Article it breaks", lawful | broken, scene.refresh, letters=24)

    def motion() -> Motion:
        if (key := kind.value()) in personal:
            return personal[key](campaign.person(whom.value()))
        return ready.get(key) or Motion(words.value() or UNNAMED, breaks=breaks.value())

    forecast, prizes = AttackForecast(ARENA), {prize.id: prize for prize in campaign.company.prizes}

    def checks() -> list[Check]:
        if prize := prizes.get(motion().subject):
            forecast.display(campaign, prize)
        forecast.setVisible(prize is not None)
        whom.setVisible(kind.value() in personal)
        for widget in (words, breaks):
            widget.setVisible(kind.value() == _OWN)
        return [vote_check(campaign, bool(motion().breaks))]

    anyway = Tick("Do it anyway", scene.refresh)
    scene.with_the_result.addWidget(anyway)
    scene.unrolled.connect(anyway.hide)

    def judge(result: Result) -> Ruling:
        ruling = judge_vote(campaign, motion(), result, anyway.isChecked())
        anyway.setVisible(bool(motion().order) and not result.tally.succeeded)
        return ruling

    def go_on() -> None:
        order, carried = motion().order, desk.campaign.company.politics.votes[-1].carried
        if order and order.then and (carried or anyway.isChecked()):
            desk.go(order.then)

    scene.accepted.connect(go_on)
    number = len(campaign.company.politics.votes)
    scene.offer_to_show(lambda: partial(motion_scene, motion=motion().text, number=number))
    scene.stage(
        [row((kind, 3), (whom, 2)), grid([words], [breaks], stretch=(0,)), forecast],
        checks,
        judge,
        "A success carries it. Two Boons raise Morale, and Two Banes lower it. "
        "For a show of hands, override the roll.",
        focus=words if kind.value() == _OWN else None,
    )
