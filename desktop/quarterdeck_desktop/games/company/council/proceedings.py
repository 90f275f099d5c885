"""No Confidence, Authority, breaches and punishments; Morale's events; and re-forming."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.widgets.buttons import Tick
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Part, grid, row
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.company.morale import REASONS, morale, propose_morale
from quarterdeck_rules.company.politics import breaches, command
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN, LARGEST_GROUP
from quarterdeck_rules.core.words import signed
from quarterdeck_rules.dice.check import Result
from quarterdeck_rules.ship.fleet import require_someone_free


def no_confidence(parent: QWidget, desk: Desk, officer_id: str = "") -> None:
    if not morale(desk.campaign):
        raise RuleError(command.NO_HEARING)
    campaign, scene = (
        desk.campaign,
        Proceeding(parent, desk, "No Confidence", ["The officer’s case"], topic=Topic.COMMAND),
    )
    who = scene.person_choice(
        "Officer", (p for p in campaign.named_crew if p.is_officer), officer_id
    )
    causes = [
        hearing.cause for hearing in command.hearings_due(campaign) if hearing.officer == officer_id
    ]
    cause = OpenChoice("Cause", dict.fromkeys([*causes, *command.CAUSES]))

    def judge(result: Result | None = None) -> Ruling:
        return command.judge_hearing(campaign, campaign.person(who.value()), cause.value(), result)

    scene.stage(
        [grid(("Officer", who), ("Cause", cause))],
        lambda: command.hearing_checks(campaign, campaign.person(who.value())),
        judge,
        "On a success the officer stays, and Morale rises. On a failure they are deposed.",
    )


def authority_check(parent: QWidget, desk: Desk) -> None:
    campaign, checks = desk.campaign, command.authority_checks(desk.campaign)
    scene = Proceeding(
        parent, desk, "Authority check", ["The Captain", "The Quartermaster"], topic=Topic.COMMAND
    )
    in_action = Tick("It is in chase or battle", scene.refresh)
    scene.stage(
        [in_action],
        lambda: checks,
        lambda his, hers: command.judge_authority(campaign, his, hers, in_action.isChecked()),
        "The Captain commands in chase and battle, and the majority at other times. The "
        "Quartermaster has the shares, discipline and first boarding. When they differ, more net "
        "Successes win.",
    )


def record_a_breach(parent: QWidget, desk: Desk) -> None:
    campaign, scene = (
        desk.campaign,
        Proceeding(parent, desk, "Record a breach", [], topic=Topic.ARTICLES),
    )
    article = Choice[str](
        "Article", breaches.articles_to_break(campaign), scene.refresh, letters=24
    )
    officers = {p.id: p.name for p in campaign.named_crew if p.is_officer} | {"": "No officer"}
    who, openly = (
        Choice[str]("Who answers for it", officers, scene.refresh, 18),
        Tick("It was done openly", scene.refresh),
    )
    scene.stage(
        [grid(("Article", article), ("Who answers", who), ("", openly))],
        list,
        lambda: breaches.judge_breach(campaign, article.value(), who.value(), openly.isChecked()),
    )


def punish(parent: QWidget, desk: Desk) -> None:
    require_someone_free(campaign := desk.campaign, "punish")
    scene = Proceeding(parent, desk, "A punishment", [], topic=Topic.MORALE)
    who = scene.person_choice("Who is punished", campaign.at_liberty)
    what = text_field("Punishment")
    what.display("A flogging").textEdited.connect(scene.refresh)
    by = Choice("Ordered by", breaches.OrderedBy, scene.refresh)
    serious, openly = (
        Tick("The charge is serious", scene.refresh),
        Tick("It is done openly", scene.refresh),
    )
    form = grid(
        ("Who", who),
        ("Punishment", what),
        ("Ordered by", by),
        ("", row(serious, openly, STRETCH, gap=16)),
    )
    scene.stage(
        [form, note("For the whole Company to judge, put it to a vote instead.")],
        list,
        lambda: breaches.judge_punishment(
            campaign,
            who.value(),
            what.value(),
            by.value(),
            serious=serious.isChecked(),
            openly=openly.isChecked(),
        ),
    )


def morale_event(parent: QWidget, desk: Desk) -> None:
    campaign, scene = desk.campaign, Proceeding(parent, desk, "Morale", [], topic=Topic.MORALE)
    reasons = {reason: f"{reason} ({signed(amount)})" for reason, amount in REASONS.items()}
    reason = Choice[str]("What happened", reasons, scene.refresh)
    events = {"": "Nothing else", f"fight {campaign.date}": "Today’s fight"}
    events |= {prize.id: f"The {prize.name}" for prize in reversed(campaign.company.prizes)}
    event = Choice[str]("Part of", events, scene.refresh, letters=18)

    def judge() -> Ruling:
        why = reason.value()
        return Ruling(
            why, campaign, [propose_morale(campaign, REASONS[why], why, event.value(), "")]
        )

    form = grid(("What happened", reason), ("As part of", event))
    scene.stage([form, note("One prize or fight moves Morale by 1 at most.")], list, judge)


def re_form(parent: QWidget, desk: Desk) -> None:
    campaign, old = desk.campaign, desk.campaign.holder_of(CAPTAIN)
    if not (people := {p.id: p.name for p in campaign.named_crew if not p.holds(CAPTAIN)}):
        raise RuleError("Name a hand on the Company screen first, to be the new captain.")
    captain = Choice[str]("New captain", people, letters=18)
    downfall = Choice("The old captain", command.Downfall)
    deserters = number_field("Deserters", 0, LARGEST_GROUP)
    deserters.display(command.likely_deserters(campaign))

    def form_anew() -> None:
        choices = (captain.value(), deserters.value(), downfall.value())
        desk.store.apply("Re-form the Company", command.re_form, *choices)

    form: list[tuple[str, Part]] = [(old.name, downfall)] if old else []
    if not campaign.at_sea:
        form.append(("Deserters", row(deserters, "with their purses", STRETCH)))
    cost = (
        "At sea, a broken Company turns on its captain."
        if campaign.at_sea
        else "In port, a broken Company deserts."
    )
    Dialog(parent, "Re-form the Company", "Re-form it", form_anew, topic=Topic.MORALE).present(
        note(cost),
        grid(*form, ("New captain", captain)),
        note("A House rule: the draft is signed as new articles, and Morale starts again at 3."),
    )
