"""Saved audiences, and what each thinks of whom."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.dice_tray import DiceTray
from quarterdeck_desktop.games.company.proceeding import Proceeding
from quarterdeck_desktop.widgets.buttons import (
    Button,
    Handler,
    IconButton,
    Tick,
    menu_button,
    more_button,
)
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import ask_text
from quarterdeck_desktop.widgets.fields import flush_fields, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, boxed, column, fill, row
from quarterdeck_desktop.widgets.text import as_tip, note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import attitude
from quarterdeck_rules.company.checks import reading_check
from quarterdeck_rules.company.infamy import HIGHEST_INFAMY, company_infamy
from quarterdeck_rules.company.law.records import MOST_MARKERS, Attitude, Audience, Marker
from quarterdeck_rules.company.scenes import audience_scene
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.model import find

_KINDS = ("Nation", "Faith", "Language", "Sex", "Trade", "Legal status", "Deed")
_BY_NAME = {
    Attitude.WELCOME_1: "Welcome",
    Attitude.NEUTRAL: "Neutral",
    Attitude.WARY: "Wary or Hostile",
}


class _MarkerRow(QWidget):
    def __init__(self, number: int, edit: Callable[..., None], remove: Handler) -> None:
        super().__init__()
        self._applies = Tick("", lambda on: edit(applies=on))
        self._applies.setAccessibleName(f"Marker {number} applies")
        self._applies.setToolTip(as_tip("Whether it is true of whoever is before them now."))
        self._name = text_field(f"Marker {number}", lambda name: edit(name=name))
        reaches = {n: f"From Infamy {n}" for n in range(1, HIGHEST_INFAMY + 1)}
        self._reach = Choice[int](
            f"Reach of marker {number}", reaches, lambda n: edit(known_from=n)
        )
        self._attitude = Choice[Attitude](
            f"Attitude to marker {number}", (), lambda a: edit(attitude=a), 12
        )
        drop = IconButton(f"Remove marker {number}", remove, "x")
        self.setLayout(
            row(self._applies, (self._name, 1), self._reach, self._attitude, drop, gap=6)
        )

    def display(self, marker: Marker) -> None:
        self._applies.setChecked(marker.applies)
        self._name.display(marker.name)
        self._reach.display(marker.known_from).setVisible(bool(marker.known_from))
        self._attitude.offer(_BY_NAME if marker.known_from else list(Attitude))
        self._attitude.display(marker.attitude)


class Audiences(Card):
    topic = Topic.ATTITUDES

    def __init__(self, desk: Desk) -> None:
        super().__init__("Audiences")
        self._desk = desk
        self._which = Choice[str]("Audience", (), lambda _: self.refresh(), letters=20)
        self._rows = Repeater[int, _MarkerRow](
            lambda n: _MarkerRow(n + 1, partial(self._edit, n), partial(self._replace, n))
        )
        self._add = menu_button("Add a marker", self._kinds)
        self._cover = Choice[str]("Cover eases", (), lambda name: self._change(cover=name), 10)
        self._sponsor = Choice[str](
            "A Sponsor eases", (), lambda name: self._change(sponsor=name), 10
        )
        self._any = Tick(
            "It counts for any skill, as when asking for work, a hearing or a passage",
            lambda on: self._change(any_skill=on),
        )
        self._state, self._face = note(), Button("", self._toggle_facing)
        self._none = note(
            "A governor, a clerk, a tavern crowd: add whoever the Company must win over, "
            "and what they think of it."
        )
        self._body = boxed(
            column(
                row((self._which, 1), more_button("More for this audience", self._entries)),
                *(self._rows, row(self._add, STRETCH)),
                row("Cover eases", (self._cover, 1), "  A Sponsor eases", (self._sponsor, 1)),
                *(self._any, self._state, STRETCH),
                row(
                    self._face,
                    Button("Roll before them", self._roll, "dices"),
                    Button("Read the room", self._read, "eye"),
                    STRETCH,
                ),
                gap=10,
            )
        )
        fill(self.body, self._none, (self._body, 100), STRETCH)

    @property
    def _audience(self) -> Audience:
        return find(self._desk.campaign.company.audiences, self._which.value())

    def add(self) -> None:
        def keep(name: str) -> None:
            self._desk.store.apply("Add an audience", attitude.add_audience, name)
            self._which.display(self._desk.campaign.company.audiences[-1].id)
            self.refresh()

        flush_fields(self)
        ask_text(self, "Who is the audience?", "Add them", keep)

    def refresh(self) -> None:
        campaign = self._desk.campaign
        audiences = campaign.company.audiences
        self._which.offer({audience.id: audience.name for audience in audiences})
        self._none.setVisible(not audiences)
        self._body.setVisible(bool(audiences))
        self.aside.say("")
        if audiences:
            self._display(campaign, self._audience)

    def _display(self, campaign: Campaign, audience: Audience) -> None:
        for index, shown in self._rows.sync(range(len(audience.markers))).items():
            shown.display(audience.markers[index])
        self._add.setVisible(len(audience.markers) < MOST_MARKERS)
        for choice, eased in ((self._cover, audience.cover), (self._sponsor, audience.sponsor)):
            choice.offer(
                {"": "Nothing", **{marker.name: marker.name for marker in audience.markers}}
            )
            choice.display(eased)
        self._any.setChecked(audience.any_skill)
        self.aside.say(
            "read: the players may know" if audience.read else "unread: hidden from the players"
        )
        self._state.say(attitude.reception(audience, company_infamy(campaign)))
        self._face.say(
            "Take our leave" if campaign.company.facing == audience.id else "Go before them"
        )

    def _change(self, **changes: object) -> None:
        self._desk.store.apply(
            "Change an audience", attitude.keep_audience, self._audience.changed(**changes)
        )

    def _edit(self, index: int, **changes: object) -> None:
        self._replace(index, self._audience.markers[index].changed(**changes))

    def _replace(self, index: int, *new: Marker) -> None:
        markers = self._audience.markers
        self._change(markers=(*markers[:index], *new, *markers[index + 1 :]))

    def _kinds(self) -> Iterator[tuple[str, Handler]]:
        markers = self._audience.markers
        for kind in _KINDS:
            yield kind, partial(self._replace, len(markers), Marker(name=kind))
        if not any(marker.known_from for marker in markers):
            yield (
                "Infamy",
                partial(
                    self._replace,
                    len(markers),
                    Marker(name="Infamy", known_from=1, attitude=Attitude.WARY),
                ),
            )

    def _entries(self) -> Iterator[tuple[str, Handler]]:
        audience, desk = self._audience, self._desk
        yield (
            "Show the players",
            partial(desk.projector.show, partial(audience_scene, audience_id=audience.id)),
        )
        yield (
            "Rename",
            partial(
                ask_text,
                self,
                "Who is the audience?",
                "Rename",
                lambda name: self._change(name=name),
                audience.name,
            ),
        )
        yield (
            "Hide it again" if audience.read else "Count it as read",
            partial(self._change, read=not audience.read),
        )
        yield (
            "Forget them",
            partial(desk.store.apply, "Forget an audience", attitude.forget_audience, audience.id),
        )

    def _toggle_facing(self) -> None:
        key = "" if self._desk.campaign.company.facing == self._audience.id else self._audience.id
        self._desk.store.apply(self._face.accessibleName(), attitude.face, key)

    def _roll(self) -> None:
        self._desk.store.apply("Go before them", attitude.face, self._audience.id)
        DiceTray(self, self._desk, skill="Charm")

    def _read(self) -> None:
        campaign = self._desk.campaign
        Proceeding(self, self._desk, "Read the room", topic=Topic.ATTITUDES).stage(
            [],
            lambda: [reading_check(campaign)],
            partial(attitude.judge_reading, campaign, self._audience.id),
            f"A success tells the players what {self._audience.name} thinks of whom.",
        )
