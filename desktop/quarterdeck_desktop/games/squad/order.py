"""The order of turns. A swarm is one line and the fallen are another, until they are unfolded."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.lineup import FighterRow, ShipRow, SwarmRow
from quarterdeck_desktop.games.squad.turn import TurnCard
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Repeater, column, fill, row, scrolled
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.squad.fighters import enemies, titles_of
from quarterdeck_rules.squad.groups import in_swarms
from quarterdeck_rules.squad.gunnery import ships_in_fight
from quarterdeck_rules.squad.state import Fighter, Foe
from quarterdeck_rules.squad.turns import bystanders, lineup


class _Line(Enum):
    FIGHTER = auto()
    SWARM = auto()
    SHIP = auto()


_Key = tuple[_Line, str]
"""With the id of its fighter or ship. A swarm goes by its first member."""


class OrderCard(Card):
    def __init__(self, desk: Desk, turn: TurnCard) -> None:
        super().__init__("Order of turns")
        self._desk, self._turn, self._in_view = desk, turn, ("", False)
        self._unfolded: set[str] = set()
        self._rows, self._down = Repeater(self._row, gap=2), Repeater(self._row, gap=2)
        self._fallen = Button("", self.refresh, kind="link")
        self._fallen.setCheckable(True)
        self._lights = note()
        self._area = scrolled(column(self._rows, row(self._fallen, STRETCH), self._down, STRETCH))
        fill(self.body, self._area, self._lights)
        turn.aimed.connect(self.refresh)

    def refresh(self) -> None:
        campaign = self._desk.campaign
        everyone, foes = (*lineup(campaign), *bystanders(campaign)), enemies(campaign)
        up = sum(foe.standing for foe in foes)
        self.aside.say(f"{up} of {len(foes)} foes standing" if foes else "")
        self._lights.say(" ".join(f"{light.in_words}." for light in campaign.squad.lights))
        self._lights.setVisible(bool(campaign.squad.lights))
        fallen = [who for who in everyone if _has_fallen(who)]
        self._fallen.setVisible(bool(fallen))
        self._fallen.say(f"Fallen: {', '.join(titles_of(campaign, fallen))}", 360)
        self._fallen.setAccessibleName("The fallen")
        lines = dict(self._lines(campaign, everyone))
        down = {(_Line.FIGHTER, who.id): [who] for who in fallen if self._fallen.isChecked()}
        for key, widget in (self._rows.sync(lines) | self._down.sync(down)).items():
            members = lines.get(key) or down.get(key, [])
            keys = [who.id for who in members] or [key[1]]
            targeted = any(each in self._turn.targets for each in keys)
            if isinstance(widget, SwarmRow):
                widget.refresh(campaign, members, targeted, key[1] in self._unfolded)
            else:
                widget.refresh(campaign, targeted)
            self._follow_the_turn(campaign, keys, widget)

    def _lines(
        self, campaign: Campaign, everyone: Sequence[Fighter]
    ) -> Iterator[tuple[_Key, list[Fighter]]]:
        for members in in_swarms(everyone):
            is_swarm, key = len(members) > 1, members[0].id
            standing = [who for who in members if not _has_fallen(who)]
            if is_swarm and standing:
                yield (_Line.SWARM, key), members
            if not is_swarm or key in self._unfolded:
                yield from (((_Line.FIGHTER, who.id), [who]) for who in standing)
        yield from (((_Line.SHIP, ship.id), []) for ship in ships_in_fight(campaign))

    def _row(self, key: _Key) -> FighterRow | SwarmRow | ShipRow:
        (kind, name), turn = key, self._turn
        if kind is _Line.SWARM:
            unfold = partial(self._unfold, name)
            return SwarmRow(self._desk, turn.pick_from, turn.act_out_of_turn, unfold)
        if kind is _Line.SHIP:
            return ShipRow(self._desk, turn.pick, name)
        return FighterRow(self._desk, turn.pick, turn.act_out_of_turn, name)

    def _unfold(self, key: str) -> None:
        self._unfolded ^= {key}
        self.refresh()

    def _follow_the_turn(self, campaign: Campaign, keys: Sequence[str], line: QWidget) -> None:
        fight = campaign.squad.fight
        # The board takes most of the list's room.
        now = (fight.turn if fight else "", bool(campaign.squad.board))
        if now != self._in_view and now[0] in keys:
            self._in_view = now
            QTimer.singleShot(30, line, lambda: self._area.ensureWidgetVisible(line, 0, 20))


def _has_fallen(who: Fighter) -> bool:
    """A character who is down stays in the list, to be healed."""
    return isinstance(who, Foe) and not who.standing
