"""What a person or a place thinks of whom, and going before them."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.notebook.dice import SmallPool
from quarterdeck_desktop.widgets.buttons import Button, Tick
from quarterdeck_desktop.widgets.choices import Choice, OpenChoice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import Repeater, fill, grid, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_desktop.widgets.text import Clipped, as_tip, caption, note, strong
from quarterdeck_rules.company import attitude
from quarterdeck_rules.company.infamy import HIGHEST_INFAMY, company_infamy
from quarterdeck_rules.company.law.records import MOST_MARKERS, Attitude, Audience, Marker
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.dice.pool import Pool

_KINDS = ("Nation", "Faith", "Language", "Sex", "Trade", "Legal status", "Deed", "Infamy")
_REACHES = {0: "Always"} | {n: f"From Infamy {n}" for n in range(1, HIGHEST_INFAMY + 1)}
_BY_NAME = {
    Attitude.WELCOME_1: "Welcome",
    Attitude.NEUTRAL: "Neutral",
    Attitude.WARY: "Wary or Hostile",
}


class _Feeling(QWidget):
    def __init__(self, marker: str) -> None:
        super().__init__()
        self._felt, self._pool = strong(), SmallPool(room_for=2)
        self.setLayout(row((Clipped(marker), 1), self._felt, self._pool))

    def display(self, felt: Attitude, *, applies: bool) -> None:
        pool = attitude.dice_of(felt) if applies else Pool()
        self._felt.say(felt, "sound" if pool.boon else "warning" if pool.bane else "quiet")
        self._pool.display(pool)


class AttitudesCard(PageCard):
    kinds, topic = (PageKind.PERSON, PageKind.PLACE), Topic.ATTITUDES

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Attitudes")
        self._feelings = Repeater(_Feeling, gap=0)
        self._none = note("None: they take everyone as they find them.")
        self._leave = Button("Take our leave", self._take_leave)
        self.offer_to_change("Change the Attitudes", self._change)
        fill(self.body, self._feelings, self._none, self._leave)

    def display(self, page: Page) -> None:
        campaign = self.desk.campaign
        audience, infamy = attitude.audience_of(campaign, page.id), company_infamy(campaign)
        rows = self._feelings.sync(marker.name for marker in audience.markers)
        for marker in audience.markers:
            felt = attitude.felt(audience, marker.changed(applies=True), infamy)
            rows[marker.name].display(felt, applies=marker.applies)
        self._feelings.setVisible(bool(rows))
        self._feelings.setToolTip(as_tip(attitude.reception(audience, infamy)))
        self._none.setVisible(not rows)
        self.aside.say("" if not rows else "read" if audience.read else "unread")
        self._leave.setVisible(campaign.company.facing == page.id)

    def _take_leave(self) -> None:
        self.desk.store.apply("Take our leave", attitude.face, "")

    def _change(self) -> None:
        _AttitudesDialog(self, attitude.audience_of(self.desk.campaign, self.page_id))


class _MarkerForm:
    def __init__(self, number: int, marker: Marker | None, audience: Audience) -> None:
        self._name = OpenChoice(f"Marker {number}", _KINDS).display(marker.name if marker else "")
        self._reach = Choice[int](f"Reach of marker {number}", _REACHES, self._offer)
        self._attitude = Choice[Attitude](f"Attitude to marker {number}", Attitude, letters=12)
        self._applies = Tick("")
        self._applies.setAccessibleName(f"Marker {number} applies")
        eased = {"": "Nothing", "cover": "Cover", "sponsor": "A Sponsor"}
        self.eased = Choice[str](f"What eases marker {number}", eased)
        marker = marker or Marker(name="None yet")
        self._applies.setChecked(marker.applies)
        self._offer(self._reach.display(marker.known_from).value())
        self._attitude.display(marker.attitude)
        self.eased.display(
            {audience.cover: "cover", audience.sponsor: "sponsor"}.get(marker.name, "")
        )
        self.cells = (self._name, self._reach, self._attitude, self.eased, self._applies)

    def value(self) -> Marker | None:
        if not (name := self._name.value()):
            return None
        return Marker(
            name=name,
            attitude=self._attitude.value(),
            applies=self._applies.isChecked(),
            known_from=self._reach.value(),
        )

    def _offer(self, reach: int) -> None:
        self._attitude.offer(_BY_NAME if reach else list(Attitude))


class _AttitudesDialog(Dialog):
    def __init__(self, card: PageCard, audience: Audience) -> None:
        super().__init__(card, f"What {card.page.name} thinks", "Keep these", self._keep, 780)
        self._desk, self._audience = card.desk, audience
        markers = dict(enumerate(audience.markers))
        self._forms = [_MarkerForm(n + 1, markers.get(n), audience) for n in range(MOST_MARKERS)]
        self._any = Tick("It counts for any skill, as when asking for work, a hearing or a passage")
        self._read = Tick("The players have read the room")
        self._any.setChecked(audience.any_skill)
        self._read.setChecked(audience.read)
        heads = map(caption, ("What they notice", "Counts", "Attitude", "Eased by", "True of us"))
        self.present(
            grid(heads, *(form.cells for form in self._forms), stretch=(0,)),
            note("Type what they notice, such as Pirates or Spaniards. Empty it to take it off."),
            self._any,
            self._read,
            focus=self._forms[0].cells[0],
        )

    def _keep(self) -> None:
        given = [(marker, form.eased.value()) for form in self._forms if (marker := form.value())]
        eased = [(by, marker.name) for marker, by in given if by]
        if len(dict(eased)) < len(eased):
            raise RuleError("Cover eases only one marker, and so does a Sponsor.")
        audience = self._audience.changed(
            markers=[marker for marker, _ in given],
            any_skill=self._any.isChecked(),
            read=self._read.isChecked(),
            **{"cover": "", "sponsor": ""} | dict(eased),
        )
        self._desk.store.apply("Change Attitudes", attitude.keep_audience, audience)
