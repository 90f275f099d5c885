"""Pardons, trials, deeds and rewards."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import grid
from quarterdeck_desktop.widgets.text import Label, note
from quarterdeck_rules.company.law import deeds, pardon, trial
from quarterdeck_rules.company.law.evidence import the_record
from quarterdeck_rules.company.news import trial_scene
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.words import long_date


def seek_a_pardon(parent: QWidget, desk: Desk, key: str) -> None:
    campaign, person = desk.campaign, desk.campaign.person(key)
    pardon.require_pardonable(campaign, person)
    scene = Proceeding(
        parent,
        desk,
        f"A pardon for {person.name}",
        ["Treating with the governor"],
        topic=Topic.PARDONS,
    )
    cutoff = campaign.rules.company.pardon.covers_before
    covers = f"The King’s Pardon, for piracy before {long_date(cutoff)}"
    kinds = {True: covers} if pardon.window_is_open(campaign) else {}
    royal = Choice[bool](
        "Which pardon", kinds | {False: "A local pardon, struck with the governor"}, scene.refresh
    )
    unvoted = Label(
        "The Company has not voted to seek a pardon, as it should first.", "warning", wrap=True
    )
    scene.stage(
        [royal] if campaign.company.politics.pardon_voted else [royal, unvoted],
        lambda: [pardon.pardon_check(campaign, person, royal.value())],
        lambda result: pardon.judge_pardon(campaign, person, royal.value(), result),
        "A success wipes out the Infamy of earlier deeds.",
        the_record(campaign, person),
    )


def stand_trial(parent: QWidget, desk: Desk, key: str) -> None:
    campaign, person = desk.campaign, desk.campaign.person(key)
    trial.require_a_charge(campaign, person)
    scene = Proceeding(
        parent, desk, f"The trial of {person.title}", ["The defence"], topic=Topic.TRIALS
    )
    with_child = Tick("The defendant proves that she is with child", scene.refresh)
    number = len(campaign.company.law.verdicts)
    scene.offer_to_show(lambda: partial(trial_scene, person_id=key, number=number))
    scene.stage(
        [with_child],
        lambda: [trial.trial_check(campaign, person)],
        lambda result: trial.judge_trial(campaign, person, result, with_child.isChecked()),
        "Each net Success lifts the sentence a step from hanging: to servitude, then acquittal.",
        the_record(campaign, person),
    )


def record_a_deed(parent: QWidget, desk: Desk) -> None:
    campaign, scene = (
        desk.campaign,
        Proceeding(parent, desk, "Record a deed", [], topic=Topic.INFAMY),
    )
    deed = OpenChoice("The deed", deeds.DEEDS)
    people = {"": "The Company", **{person.id: person.name for person in campaign.named_crew}}
    who = Choice[str]("Whose deed", people, scene.refresh, letters=18)
    scene.stage(
        [grid(("The deed", deed), ("Whose", who))],
        list,
        lambda: deeds.judge_deed(campaign, deed.value(), who.value()),
    )
    deed.currentTextChanged.connect(scene.refresh)


def deliver_up(parent: QWidget, desk: Desk, key: str) -> None:
    campaign = desk.campaign
    people = {person.id: person.title for person in campaign.crew if person.id != key}
    informer, greater = (
        Choice[str]("Informer", people or {key: "Nobody"}, letters=18),
        campaign.rules.company.rewards.own_commander,
    )

    def pay() -> None:
        desk.store.apply("Claim a reward", trial.turn_in, key, informer.value())

    Dialog(
        parent,
        f"{campaign.person(key).name} is delivered up",
        "Pay the reward",
        pay,
        topic=Topic.REWARDS,
    ).present(
        grid(("By", informer)),
        note(f"A hand who gives up their own captain has {trial.reward_in_words(greater)}."),
    )
