"""Someone's Wounds and injuries, on a sheet or beside a page of the notebook."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.widgets.buttons import (
    Action,
    Button,
    Handler,
    IconButton,
    Stepper,
    menu_button,
    more_button,
    with_menu,
)
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.fields import Field, number_field, text_field
from quarterdeck_desktop.widgets.gauges import Meter
from quarterdeck_desktop.widgets.layout import STRETCH, Repeater, boxed, column, grid, row
from quarterdeck_desktop.widgets.page_cards import PageCard
from quarterdeck_desktop.widgets.text import Clipped, Label
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.kit import Weapon
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.people import MOST_BANES, MOST_WOUNDS, Injury, Person, Standing
from quarterdeck_rules.core.words import long_date, read_date
from quarterdeck_rules.shared import harm
from quarterdeck_rules.shared.sheets import Worded, describe_injury
from quarterdeck_rules.shared.strikes import STRANGER, Strike, striker_called, weapons_of

IN_A_MENU = 16


class HarmPanel(QWidget):
    """Wounds and injuries. Each game says how much can be borne, and how a blow is rolled."""

    def __init__(self, desk: Desk, worded: Worded, *, narrow: bool = False) -> None:
        super().__init__()
        self.desk, self.key, self._worded = desk, "", worded
        self._wounds, self._meter = Stepper("Wounds", self._step, 56), Meter()
        self._injuries = Repeater[tuple[int, Injury, str], QWidget](self._injury_row, gap=2)
        self._state = Clipped(tone="warning")
        self._strike = with_menu(Button("Strike", None, "swords"), self._targets)
        self._suffer = menu_button("Is struck by", self._strikers)
        more = more_button("More for Wounds and injuries", self._more)
        track = row("Wounds", self._wounds, (self._meter, 1), gap=10)
        buttons = (self._strike, self._suffer, more)
        head = [track, row(*buttons, gap=4)] if narrow else [row((track, 1), *buttons, gap=6)]
        self.setLayout(column(*head, self._state, self._injuries, gap=4))

    def threshold(self, person: Person) -> int:
        raise NotImplementedError

    def strike(self, striker: str, target: str) -> None:
        raise NotImplementedError

    def actions_of_the_game(self) -> Iterable[Action]:
        return ()

    def attend_to(self, injury: Injury) -> Action | None:
        """Gives the roll that an injury is waiting for, if any."""
        return None

    @property
    def person(self) -> Person:
        return harm.anyone(self.desk.campaign, self.key)

    def display(self, key: str, state: str = "") -> None:
        self.key, today = key, self.desk.campaign.date
        person = self.person
        wounds, full = person.wounds, self.threshold(person)
        self._wounds.display(wounds, 0, MOST_WOUNDS, f"{wounds} of {full}")
        self._meter.display(wounds, full, sound=False)
        self._state.say(state)
        self._state.setVisible(bool(state))
        for button in (self._strike, self._suffer):
            button.setEnabled(person.standing not in (Standing.DEAD, Standing.STRUCK))
        rows = [
            (n, each, describe_injury(each, today, self._worded))
            for n, each in enumerate(person.injuries)
        ]
        self._injuries.setVisible(bool(self._injuries.sync(rows)))

    def _step(self, step: int) -> None:
        self.desk.store.apply("Change Wounds", harm.wound, self.key, step)

    def _others(self) -> list[Person]:
        return [each for each in harm.combatants(self.desk.campaign) if each.id != self.key]

    def _targets(self) -> Iterator[Action]:
        for other in self._others()[:IN_A_MENU]:
            yield other.name, partial(self.strike, self.key, other.id)

    def _strikers(self) -> Iterator[Action]:
        yield "An enemy with no page", partial(self.strike, STRANGER, self.key)
        for other in self._others()[:IN_A_MENU]:
            yield other.name, partial(self.strike, other.id, self.key)

    def _more(self) -> Iterator[Action]:
        yield from self.actions_of_the_game()
        yield "Write in an injury", partial(self._edit, None)
        if self.person.standing is Standing.DEAD and harm.is_a_page(self.desk.campaign, self.key):
            revive = partial(
                self.desk.store.apply, "Bring back", harm.change_body, self.key, dead=False
            )
            yield "Alive after all", revive

    def _injury_row(self, shown: tuple[int, Injury, str]) -> QWidget:
        _, injury, effect = shown
        name = Button("", partial(self._edit, injury), kind="link")
        name.say(injury.name, widest=230)
        remove = IconButton(
            f"Take “{injury.name}” off the sheet", partial(self._replace, injury, None), "x"
        )
        about: QWidget = Clipped(effect or long_date(injury.date), "warning" if effect else "quiet")
        due = [Button(*action, "dices")] if (action := self.attend_to(injury)) else []
        return boxed(row(name, (about, 1), *due, remove, gap=4))

    def _replace(self, old: Injury, new: Injury | None) -> None:
        label = "Change an injury" if new else "Remove an injury"
        self.desk.store.apply(label, harm.replace_injury, self.key, old, new)

    def _edit(self, injury: Injury | None) -> None:
        was = injury or Injury(name="A hurt", date=self.desk.campaign.date, banes=1)
        name = text_field("Injury").display(was.name)
        banes = number_field("Penalty", 0, MOST_BANES).display(was.banes)
        heals = Field[datetime.date | None](
            "Mends on",
            lambda text: read_date(text) if text else None,
            lambda day: long_date(day) if day else "",
        ).display(was.heals)
        heals.setPlaceholderText("Never")

        def keep() -> None:
            new = was.changed(name=name.value(), banes=banes.value(), heals=heals.value())
            if injury:
                self._replace(injury, new)
            else:
                self.desk.store.apply("Add an injury", harm.add_injury, self.key, new)

        each = Label(f"× {self._worded(-1)} on every check", "quiet")
        form = grid(("Injury", name), ("Penalty", row(banes, each, STRETCH)), ("Mends on", heals))
        Dialog(self, "An injury", "Keep it", keep).present(form, focus=name)


class WoundsCard(PageCard):
    kinds = (PageKind.PERSON,)

    def __init__(self, make: Callable[..., HarmPanel], desk: Desk) -> None:
        super().__init__(desk, "")
        self._panel = make(desk, narrow=True)
        self.body.addWidget(self._panel)

    def display(self, page: Page) -> None:
        is_down = page.wounds > self._panel.threshold(page.as_person())
        self._panel.display(page.id, "Dead" if page.dead else "Incapacitated" if is_down else "")


class StrikeForm(QWidget):
    """Who strikes whom, and with what."""

    def __init__(
        self,
        campaign: Campaign,
        pair: tuple[str, str],
        weapons: Mapping[str, Weapon],
        enemy_skill: int,
        on_change: Handler,
    ) -> None:
        super().__init__()
        self._campaign, self._weapons, self._enemy_skill = campaign, weapons, enemy_skill

        def rearm(_: str) -> None:
            self._arm()
            on_change()

        names = {person.id: person.name for person in harm.combatants(campaign)}
        strikers = {STRANGER: "An enemy", **names}
        self._striker = Choice[str]("Who strikes", strikers, rearm, 12)
        self._target = Choice[str]("At whom", names, lambda _: on_change(), 12)
        self._weapon = Choice[str]("Weapon", (), lambda _: on_change(), 16)
        self._striker.display(pair[0])
        self._target.display(pair[1])
        self._arm()
        self.setLayout(
            row((self._striker, 1), "strikes", (self._target, 1), "with", (self._weapon, 1))
        )

    @property
    def strike(self) -> Strike:
        striker, target = self._who(), harm.anyone(self._campaign, self._target.value())
        return Strike(striker, target, weapons_of(striker, self._weapons)[self._weapon.value()])

    def _who(self) -> Person:
        return striker_called(
            self._campaign, self._striker.value(), self._weapons, self._enemy_skill
        )

    def _arm(self) -> None:
        """Offers the striker's weapons. Whoever has led the boarders faces the worst there is."""
        arms = weapons_of(self._who(), self._weapons)
        damage = {name: self._weapons[gear.weapon].damage for name, gear in arms.items()}
        self._weapon.offer({name: f"{name}: damage {damage[name]}" for name in arms})
        under_fire = harm.anyone(self._campaign, self._target.value()).under_fire
        self._weapon.display(
            max(damage, key=damage.__getitem__) if under_fire else next(iter(arms))
        )
