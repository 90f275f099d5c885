"""The prisoners of a lost fight, and what can still be done for each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_desktop.widgets.consequences import Consequences
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.layout import STRETCH, Card, Item, column, filling, row
from quarterdeck_desktop.widgets.text import Clipped, note, small
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.shared.sea_fight.arena import Arena
from quarterdeck_rules.shared.sea_fight.prison import propose_releases, release
from quarterdeck_rules.shared.sea_fight.prisoners import held, held_hands
from quarterdeck_rules.ship.fight.records import Custody
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.topics import Topic

Proceed = Callable[[Person], object]


def prison_card(
    parent: QWidget,
    desk: Desk,
    arena: Arena[Any],
    prize: AnyPrize,
    escape: Proceed,
    trial: Proceed,
    joint_trial: Callable[[Sequence[Person]], object],
) -> Card:
    def let_out(person: Person) -> None:
        desk.store.apply("Release a prisoner", release, arena, person.id)

    rows, waiting = list[Item](), held(desk.campaign, prize)
    for prisoner in prize.fight.prisoners:
        person = desk.campaign.person(prisoner.person)
        actions = {"Escape": escape} if prisoner.custody is Custody.HELD else {}
        actions |= {"Trial": trial, "Release": let_out}
        buttons = [_button(*each, person) for each in actions.items() if person in waiting]
        state = prisoner.custody if person.is_serving else person.standing
        rows.append(row((Clipped(person.title), 1), small(state), *buttons, gap=6))
    hint = "Each has one chance to escape before the trial."
    if not waiting:
        hint = "Nobody is left in prison. Whoever is free plays on."
    body = filling(column(*rows, STRETCH, gap=4))
    head: list[Item] = [note(hint)]
    if len(hands := held_hands(desk.campaign, prize)) > 1:
        try_all = Button("Try the hands together", partial(joint_trial, hands))
        free = Button("Release the hands", partial(_release_together, parent, desk, arena, hands))
        head.append(row(try_all, free, STRETCH, gap=6))
    return Card(f"Prison at {prize.fight.prison}", *head, (body, 1), topic=Topic.ENDINGS)


def _release_together(
    parent: QWidget, desk: Desk, arena: Arena[Any], people: Sequence[Person]
) -> None:
    title, releases = "Release the hands", Consequences[Campaign]()
    releases.propose(propose_releases(arena, people))
    let_out = partial(desk.store.apply, title, releases.carry_out)
    Dialog(parent, title, "Let them out", let_out, topic=Topic.ENDINGS).present(
        note("Whoever you untick stays in prison."), releases
    )


def _button(verb: str, action: Proceed, person: Person) -> Button:
    button = Button(verb, partial(action, person))
    button.setAccessibleName(f"{verb}: {person.title}")
    return button
