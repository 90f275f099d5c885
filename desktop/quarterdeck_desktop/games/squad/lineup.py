"""One fighter's line in the order of turns."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QFrame

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.squad.hit_points import HitPoints
from quarterdeck_desktop.theme import px, sans
from quarterdeck_desktop.widgets.buttons import Button, Handler, more_button
from quarterdeck_desktop.widgets.layout import column, padded, row
from quarterdeck_desktop.widgets.moves.rows import mark
from quarterdeck_desktop.widgets.text import CENTRE, Label, as_tip, small, strong
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.squad.fighters import conditions, fighter, name_of, unusable, update
from quarterdeck_rules.squad.foes import remove_foe, reveal_group, set_hidden
from quarterdeck_rules.squad.state import Fighter, Foe
from quarterdeck_rules.squad.turns import whose_turn

NAME_WIDTH = 150
_CURES: dict[str, dict[str, object]] = {
    "No longer poisoned": {"poison": 0},
    "No longer panicking": {"panic": None, "panic_rounds": 0},
    "Loses the Magic Shield": {"shield": 0},
    "May have Healing again": {"healed": False},
}


class FighterRow(QFrame):
    """A click on the name makes them a target."""

    def __init__(
        self, desk: Desk, on_pick: Callable[[str], None], on_act: Callable[[str], None], key: str
    ) -> None:
        super().__init__()
        self._desk, self._key, self._on_act = desk, key, on_act
        self._roll = strong()
        self._roll.setFixedWidth(px(32))
        self._roll.setAlignment(CENTRE)
        self._name = Button("", partial(on_pick, key), kind="link")
        self._name.setCheckable(True)
        self._name.setFont(sans(px(15), bold=not isinstance(fighter(desk.campaign, key), Foe)))
        self._name.setFixedWidth(px(NAME_WIDTH + 14))
        self._state = Label(tone="warning", font=small().font(), wrap=True)
        self._hp, self._more = HitPoints(desk, key), more_button("", self._entries)
        line = row(self._roll, self._name, (self._hp, 1), self._more, gap=4)
        under = row(self._state)
        under.setContentsMargins(px(41), 0, 0, 0)
        self.setLayout(padded(column(line, under, gap=0), 0, 1))

    def refresh(self, campaign: Campaign, targeted: bool) -> None:
        who, fight = fighter(campaign, self._key), campaign.squad.fight
        name, now = name_of(campaign, who), whose_turn(campaign) == who
        rolls = [place.rolls[0] for place in (fight.order if fight else ()) if place.id == who.id]
        self._roll.say(
            "Now" if now else str(rolls[0]) if rolls else "", "brass" if now else "quiet"
        )
        mark(self._name, targeted, name, NAME_WIDTH)
        self._name.setAccessibleName(f"Target {name}")
        self._name.setToolTip(as_tip(_in_full(who, name)))
        self._hp.refresh(who, f"Hit points of {name}")
        self._more.say(f"More for {name}")
        spent = [f"{s.name} {why.state}" for s in who.stuff if (why := unusable(s, who))]
        self._state.say(
            ", ".join([*conditions(who), *spent]), "warning" if who.standing else "quiet"
        )
        self._state.setVisible(bool(self._state.text()))

    def _entries(self) -> Iterator[tuple[str, Handler]]:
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
        if not squad.sea or squad.sea.theirs.captain != key:
            yield "Take out of the fight", partial(apply, "Remove a foe", remove_foe, key)


def _in_full(who: Fighter, name: str) -> str:
    facts = [who.breed.tier, who.breed.size, *who.breed.specials] if isinstance(who, Foe) else []
    stuff = ", ".join(f"{each.title} {each.rating}" for each in who.stuff)
    return "\n".join(filter(None, (name, ", ".join(facts).capitalize(), stuff)))
