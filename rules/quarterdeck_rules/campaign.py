"""The saved whole."""

import datetime
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NoReturn, Self

from pydantic import Field, ValidationError, model_validator

from quarterdeck_rules.chart.markings import Markings
from quarterdeck_rules.chart.state import Chart
from quarterdeck_rules.core.diary import Diary
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.game_rules import GameRules
from quarterdeck_rules.core.ledger import Movement, balances
from quarterdeck_rules.core.log import Entry, EntryKind
from quarterdeck_rules.core.model import (
    Count,
    Model,
    Name,
    RuleError,
    find,
    in_plain_words,
    next_id,
    put,
)
from quarterdeck_rules.core.notebook import Page, pages_by_id
from quarterdeck_rules.core.people import Person, by_id, crew_among
from quarterdeck_rules.core.pictures import Picture
from quarterdeck_rules.core.saved import TakesPrizes
from quarterdeck_rules.duel.saved import Duels
from quarterdeck_rules.miniatures.state import Miniatures
from quarterdeck_rules.saved_games import HouseRules, MainGameState
from quarterdeck_rules.ship.navy import Navy
from quarterdeck_rules.ship.ship import Ship

if TYPE_CHECKING:
    from quarterdeck_rules.account.state import Account
    from quarterdeck_rules.company.state import Company
    from quarterdeck_rules.squad.state import Squad

FORMAT = 2


class Extras(Model):
    """Switching one off hides it and keeps its data."""

    duels: bool = True
    miniatures: bool = False


class Campaign(Model):
    format: Literal[2] = 2
    id: Name
    name: Name
    date: datetime.date = Field(lt=datetime.date(9900, 1, 1))
    """Dates end with the year 9999, and the calendar looks well ahead."""
    place: Name
    at_sea: bool = False
    game: MainGameState
    """Early in the file, where the welcome screen looks for its kind."""
    diary: Diary = Field(default_factory=Diary)
    chart: Chart = Field(default_factory=Chart)
    markings: Markings = Field(default_factory=Markings)
    navy: Navy = Field(default_factory=Navy)
    session: Count = 1
    upgraded: bool = False
    """It came from an older format, and the GM has yet to read what has changed."""
    extras: Extras = Field(default_factory=Extras)
    rules: HouseRules = Field(default_factory=lambda: HouseRules({}))
    duels: Duels = Field(default_factory=Duels)
    miniatures: Miniatures = Field(default_factory=Miniatures)
    people: tuple[Person, ...] = ()
    ships: tuple[Ship, ...] = ()
    """The first that is still ours is the flagship. Freeport Squad has ships of its own kind."""
    ledger: tuple[Movement, ...] = ()
    pictures: tuple[Picture, ...] = ()
    notebook: tuple[Page, ...] = ()
    log: tuple[Entry, ...] = ()

    @model_validator(mode="after")
    def _has_a_ship(self) -> Self:
        if not self.fleet and isinstance(self.game, TakesPrizes):
            raise ValueError("The crew needs a ship.")
        return self

    @property
    def company(self) -> "Company":
        return self.game if self.game.kind == "company" else _another_game()

    @property
    def account(self) -> "Account":
        return self.game if self.game.kind == "account" else _another_game()

    @property
    def squad(self) -> "Squad":
        return self.game if self.game.kind == "squad" else _another_game()

    @property
    def games_in_play(self) -> list[str]:
        """The key of the main game, and then those of the extras that are on."""
        extras = (extra for extra, is_on in self.extras if is_on)
        return list(dict.fromkeys((self.game.kind, *extras)))

    @property
    def rules_in_play(self) -> list[GameRules]:
        return [self.rules.of(game) for game in self.games_in_play]

    @property
    def crew(self) -> list[Person]:
        return list(crew_among(self.people))

    @property
    def named_crew(self) -> list[Person]:
        return [person for person in self.crew if person.name]

    @property
    def size(self) -> int:
        return sum(person.count for person in self.crew)

    @property
    def at_liberty(self) -> list[Person]:
        """The crew less its prisoners, who keep their office and their share but are not aboard."""
        held = self.game.in_prison()
        return [person for person in crew_among(self.people) if person.id not in held]

    @property
    def named_at_liberty(self) -> list[Person]:
        return [person for person in self.at_liberty if person.name]

    @property
    def hands_at_liberty(self) -> int:
        return sum(person.count for person in self.at_liberty)

    @property
    def fleet(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.ours]

    @property
    def flagship(self) -> Ship:
        return next(ship for ship in self.ships if ship.ours)

    @property
    def all_pictures(self) -> list[Picture]:
        """Every picture that a backup or an export has to carry, each file once."""
        of_pages = (Picture(name=p.name, file=p.picture.file) for p in self.notebook if p.picture)
        faces = (Picture(name=p.title, file=p.portrait.file) for p in self.people if p.portrait)
        sea = [self.markings.sea] if self.markings.sea else []
        every = (*of_pages, *faces, *self.game.pictures(), *sea, *self.pictures)
        return list({each.file: each for each in every}.values())

    def changed(self, /, **changes: object) -> Self:
        """Only what changes is validated, since the log and the ledger may be very long."""
        copy = self.model_copy()
        try:
            for field, value in changes.items():
                self.__pydantic_validator__.validate_assignment(copy, field, value)
        except ValidationError as error:
            raise RuleError(in_plain_words(error)) from error
        return copy

    def person(self, person_id: str) -> Person:
        return by_id(self.people).get(person_id) or find(self.people, person_id)

    def ship(self, ship_id: str) -> Ship:
        return find(self.ships, ship_id)

    def page(self, page_id: str) -> Page:
        return pages_by_id(self.notebook).get(page_id) or find(self.notebook, page_id)

    def holder_of(self, office: str) -> Person | None:
        return next((person for person in self.named_crew if person.holds(office)), None)

    def on_duty(self, office: str) -> Person | None:
        """Finds a holder of the office who is not in prison."""
        return next((person for person in self.named_at_liberty if person.holds(office)), None)

    def balance(self, account: str) -> int:
        return balances(self.ledger)[account]

    def with_person(self, person: Person) -> Self:
        return self.changed(people=put(self.people, person))

    def with_ship(self, ship: Ship) -> Self:
        return self.changed(ships=put(self.ships, ship))

    def with_game(self, /, **changes: object) -> Self:
        return self.changed(game=self.game.changed(**changes))

    def posted(self, movements: Iterable[Movement]) -> Self:
        return self._extended("ledger", *movements)

    def with_rules(self, rules: GameRules) -> Self:
        return self.changed(rules=self.rules.having(rules))

    def paid(self, payer: str, payee: str, amount: int, memo: str, origin: str = "") -> Self:
        """Paying nothing leaves no line in the ledger."""
        if not amount:
            return self
        movement = Movement(
            date=self.date, payer=payer, payee=payee, amount=amount, memo=memo, origin=origin
        )
        return self.posted([movement])

    def logged(
        self,
        text: str,
        lines: Iterable[Line] = (),
        *,
        secret: bool = False,
        notable: bool = False,
        momentous: bool = False,
    ) -> Self:
        """Adds an entry to the log. A recap may tell a `notable` one, and tells all `momentous`."""
        kind = EntryKind.NOTABLE if notable else EntryKind.EVENT
        entry = Entry(
            id=next_id("entry", self.log[-1:]),
            date=self.date,
            session=self.session,
            text=text,
            lines=tuple(lines),
            secret=secret,
            kind=EntryKind.MOMENTOUS if momentous else kind,
        )
        return self._extended("log", entry)

    def _extended(self, field: str, *valid: Model) -> Self:
        return self.model_copy(update={field: getattr(self, field) + valid})


def _another_game() -> NoReturn:
    raise RuleError("That belongs to another game.")
