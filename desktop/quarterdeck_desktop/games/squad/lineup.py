"""The lines in the order of turns: a fighter's, a swarm's and a ship's."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce

from PySide6.QtWidgets import QFrame

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.foe_forms import give_a_picture
from quarterdeck_desktop.games.squad.hit_points import HitPoints
from quarterdeck_desktop.theme import px, sans
from quarterdeck_desktop.widgets.buttons import Action, Button, Handler, more_button
from quarterdeck_desktop.widgets.fields import TotalField
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import Item, column, padded, row
from quarterdeck_desktop.widgets.moves.rows import mark
from quarterdeck_desktop.widgets.text import CENTRE, Label, as_tip, small, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import find
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.squad.characters import edit_ship
from quarterdeck_rules.squad.fighters import (
    conditions,
    fighter,
    is_hidden,
    name_of,
    set_hidden,
    title_of,
    unusable,
    update,
)
from quarterdeck_rules.squad.foes import change_sides, remove_foe, reveal_group
from quarterdeck_rules.squad.gunnery import bring_alongside
from quarterdeck_rules.squad.state import Fighter, Foe
from quarterdeck_rules.squad.stuff import SHIP_HP
from quarterdeck_rules.squad.turns import whose_turn

NAME_WIDTH = 150
_CURES: dict[str, dict[str, object]] = {
    "No longer poisoned": {"poison": 0},
    "No longer panicking": {"panic": None, "panic_rounds": 0},
    "Loses the Magic Shield": {"shield": 0},
    "May have Healing again": {"healed": False},
}


class _Line(QFrame):
    """Its initiative, a name that is clicked to make it a target, and its state beneath."""

    def __init__(self, desk: Desk, on_pick: Handler, *middle: Item, bold: bool = False) -> None:
        super().__init__()
        self._desk, self._roll = desk, strong()
        self._roll.setFixedWidth(px(32))
        self._roll.setAlignment(CENTRE)
        self._name = Button("", on_pick, kind="link")
        self._name.setCheckable(True)
        self._name.setFont(sans(px(15), bold=bold))
        self._name.setFixedWidth(px(NAME_WIDTH + 14))
        self._state = Label(tone="warning", font=small().font(), wrap=True)
        self._more = more_button("", self._entries)
        under = row(self._state)
        under.setContentsMargins(px(41), 0, 0, 0)
        line = row(self._roll, self._name, *middle, self._more, gap=4)
        self.setLayout(padded(column(line, under, gap=0), 0, 1))

    def _show(self, name: str, targeted: bool, state: Iterable[str] = ()) -> None:
        mark(self._name, targeted, sentence_case(name), NAME_WIDTH)
        self._name.setAccessibleName(f"Target {name}")
        self._more.say(f"More for {name}")
        self._state.say(", ".join(state), "warning")
        self._state.setVisible(bool(self._state.text()))

    def _show_initiative(self, campaign: Campaign, members: Sequence[Fighter]) -> None:
        fight, key, now = campaign.squad.fight, members[0].id, whose_turn(campaign) in members
        rolls = [str(place.rolls[0]) for place in (fight.order if fight else ()) if place.id == key]
        self._roll.say("Now" if now else "".join(rolls), "brass" if now else "quiet")

    def _entries(self) -> Iterator[Action]:
        raise NotImplementedError


class SwarmRow(_Line):
    def __init__(
        self,
        desk: Desk,
        on_pick: Callable[[Sequence[Fighter]], None],
        on_act: Callable[[str], None],
        on_unfold: Handler,
    ) -> None:
        self._members: Sequence[Fighter] = ()
        meter, count, unfold = Meter(), small(), Button("", on_unfold, kind="link")
        super().__init__(desk, lambda: on_pick(self._members), (meter, 1), count, unfold)
        self._meter, self._count, self._unfold, self._on_act = meter, count, unfold, on_act

    def refresh(
        self, campaign: Campaign, members: Sequence[Fighter], targeted: bool, unfolded: bool
    ) -> None:
        self._members = up = [who for who in members if who.standing]
        title = title_of(campaign, up)
        states = Counter(words for who in up for words in conditions(who))
        self._show(title, targeted, [*_side_of(up[0]), *(f"{n} {w}" for w, n in states.items())])
        self._show_initiative(campaign, up)
        self._meter.display(len(up), len(members), sound=True)
        self._count.say(f"{len(up)} of {len(members)}")
        self._unfold.say("Fold" if unfolded else "Each")
        self._unfold.setAccessibleName(f"{'Fold' if unfolded else 'List each of'} {title}")

    def _entries(self) -> Iterator[Action]:
        first, keys = self._members[0], [who.id for who in self._members]
        apply, hide = self._desk.store.apply, partial(set_hidden, hidden=not is_hidden(first))
        yield "Act now, out of turn", partial(self._on_act, first.id)
        words = "Reveal to the players" if is_hidden(first) else "Hide from the players"
        yield words, partial(apply, words, partial(reduce, hide, keys))
        sea = self._desk.campaign.squad.sea
        if not sea or sea.theirs.captain not in keys:
            yield "Take out of the fight", partial(apply, "Remove foes", remove_foe, *keys)


class ShipRow(_Line):
    def __init__(self, desk: Desk, on_pick: Callable[[str], None], key: str) -> None:
        meter, hp = Meter(), TotalField("Hit points", 0, SHIP_HP, self._set_hp)
        hp.setFixedWidth(px(48))
        hp.setAlignment(CENTRE)
        full = small(f"of {SHIP_HP}")
        full.setMinimumWidth(px(30))
        super().__init__(desk, partial(on_pick, key), (row((meter, 1), hp, full, gap=6), 1))
        self._key, self._meter, self._hp = key, meter, hp

    def refresh(self, campaign: Campaign, targeted: bool) -> None:
        ship = find(campaign.squad.ships, self._key)
        name = name_of(campaign, ship)
        self._show(name, targeted, [] if ship.hp else ["sunk"])
        self._name.setToolTip(as_tip(ship.rating))
        self._meter.display(ship.hp, SHIP_HP, sound=ship.hp * 3 > SHIP_HP)
        self._hp.display(ship.hp).setAccessibleName(f"Hit points of {name}")

    def _set_hp(self, hp: int) -> None:
        self._desk.store.apply("Set hit points", edit_ship, self._key, hp=hp)

    def _entries(self) -> Iterator[Action]:
        yield "See her", partial(self._desk.go, places.SHIPS)
        if self._key in self._desk.campaign.squad.alongside:
            words = "Take out of the fight"
            yield words, partial(self._desk.store.apply, words, bring_alongside, self._key, False)


class FighterRow(_Line):
    def __init__(
        self, desk: Desk, on_pick: Callable[[str], None], on_act: Callable[[str], None], key: str
    ) -> None:
        hp, played = HitPoints(desk, key), not isinstance(fighter(desk.campaign, key), Foe)
        super().__init__(desk, partial(on_pick, key), (hp, 1), bold=played)
        self._key, self._hp, self._on_act = key, hp, on_act

    def refresh(self, campaign: Campaign, targeted: bool) -> None:
        who = fighter(campaign, self._key)
        name = name_of(campaign, who)
        spent = [f"{s.name} {why.state}" for s in who.stuff if (why := unusable(s, who))]
        self._show(name, targeted, [*_side_of(who), *conditions(who), *spent])
        self._show_initiative(campaign, [who])
        self._name.setToolTip(as_tip(_in_full(who, name)))
        self._hp.refresh(who, f"Hit points of {name}")

    def _entries(self) -> Iterator[Action]:
        apply, key, squad = self._desk.store.apply, self._key, self._desk.campaign.squad
        who = fighter(self._desk.campaign, key)
        yield "Act now, out of turn", partial(self._on_act, key)
        words = "No longer hesitating" if who.hesitating else "Hesitates"
        yield words, partial(apply, words, update, key, hesitating=not who.hesitating)
        for words, cure in _CURES.items():
            if who.changed(**cure) != who:
                yield words, partial(apply, words, update, key, **cure)
        if not isinstance(who, Foe):
            return
        words = "Reveal to the players" if who.hidden else "Hide from the players"
        yield words, partial(apply, words, set_hidden, key, not who.hidden)
        if who.hidden:
            yield "Reveal the whole group", partial(apply, "Reveal foes", reveal_group, who.group)
        yield "Give a picture", partial(give_a_picture, self, self._desk, who.name, who.breed)
        if not squad.sea or squad.sea.theirs.captain != key:
            words = "Turns on the party" if who.ally else "Sides with the party"
            yield words, partial(apply, "Change sides", change_sides, key)
            yield "Take out of the fight", partial(apply, "Remove a foe", remove_foe, key)


def _side_of(who: Fighter) -> list[str]:
    return ["ally"] if isinstance(who, Foe) and who.ally else []


def _in_full(who: Fighter, name: str) -> str:
    facts = [who.breed.tier, who.breed.size, *who.breed.specials] if isinstance(who, Foe) else []
    stuff = ", ".join(f"{each.title} {each.rating}" for each in who.stuff)
    return "\n".join(filter(None, (name, ", ".join(facts).capitalize(), stuff)))
