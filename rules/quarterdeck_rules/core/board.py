"""A board to fight on: its ground, and where each token stands. It knows no game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.model import Keyed, Model, RuleError, find, next_id, put
from quarterdeck_rules.core.pictures import Picture
from quarterdeck_rules.core.pieces import Ground, Piece

FEWEST_HEXES, MOST_HEXES = 6, 48
MOST_OWN_TOKENS, LONGEST_LABEL = 200, 40
Span = Annotated[int, Field(ge=FEWEST_HEXES, le=MOST_HEXES)]


class Terrain(StrEnum):
    LAND = "Land"
    SHALLOWS = "Shallows"
    WATER = "Deep water"


class Token(Keyed):
    """Where a piece stands. It has the id of whatever it stands for."""

    at: Hex
    facing: Heading = Heading.N
    hidden: bool = False
    label: Annotated[str, StringConstraints(max_length=LONGEST_LABEL)] = ""
    """Only a token of the GM's own has one. It stands for nothing in the game."""
    side: Annotated[int, Field(ge=0, le=1)] | None = None
    """For a token of the GM's own."""


class Board(Model):
    ground: Ground = Ground.HEXES
    picture: Picture | None = None
    columns: Span = 16
    rows: Span = 9
    land: tuple[Hex, ...] = ()
    shallows: tuple[Hex, ...] = ()
    tokens: tuple[Token, ...] = ()

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.ground is Ground.PICTURE and not self.picture:
            raise ValueError("Choose a picture for the board.")
        if not all(self.holds(token.at) for token in self.tokens):
            raise ValueError("That is off the edge of the board.")
        if len({token.id for token in self.tokens}) < len(self.tokens):
            raise ValueError("Two tokens on the board have the same id.")
        return self

    @property
    def hexes(self) -> list[Hex]:
        return [Hex(column, row) for column in range(self.columns) for row in range(self.rows)]

    @property
    def own_pieces(self) -> list[Piece]:
        """The GM's own tokens. Several with one label are numbered, and not named."""
        own = [token for token in self.tokens if token.label]
        totals, so_far = Counter(token.label for token in own), Counter[str]()
        pieces = []
        for token in own:
            so_far[token.label] += 1
            alone = totals[token.label] == 1
            mark = "" if alone else f"{token.label[0].upper()}{so_far[token.label]}"
            name = token.label if alone else f"{token.label} {so_far[token.label]}"
            pieces.append(Piece(token.id, name, side=token.side, mark=mark, labelled=alone))
        return pieces

    def holds(self, place: Hex) -> bool:
        return 0 <= place.column < self.columns and 0 <= place.row < self.rows

    def is_land(self, place: Hex) -> bool:
        return self.ground is Ground.HEXES and place in self.land

    def token(self, key: str) -> Token:
        return find(self.tokens, key)

    def at(self, key: str) -> Hex:
        return self.token(key).at

    def is_hidden(self, key: str) -> bool:
        return any(token.id == key and token.hidden for token in self.tokens)

    def distance(self, one: str, other: str) -> int:
        return self.at(one).distance(self.at(other))

    def within(self, key: str, hexes: int = 1) -> list[str]:
        """The ids of the other tokens that are no further off than that, hidden or not."""
        centre = self.at(key)
        return [t.id for t in self.tokens if t.id != key and t.at.distance(centre) <= hexes]

    def with_token(self, token: Token) -> Self:
        return self.changed(tokens=put(self.tokens, token))

    def changing(self, key: str, /, **changes: object) -> Self:
        return self.with_token(self.token(key).changed(**changes))

    def moving(self, key: str, to: Hex) -> Self:
        return self.changing(key, at=to)

    def painting(self, places: Iterable[Hex], terrain: Terrain) -> Self:
        painted = set(filter(self.holds, places))
        land, shallows = set(self.land) - painted, set(self.shallows) - painted
        if terrain is Terrain.LAND:
            land |= painted
        elif terrain is Terrain.SHALLOWS:
            shallows |= painted
        return self.changed(land=sorted(land), shallows=sorted(shallows))

    def resized(self, columns: int, rows: int) -> Self:
        """Tokens that would fall off come in to the edge. Coast beyond it is kept for later."""
        tokens = [
            token.changed(at=Hex(min(token.at.column, columns - 1), min(token.at.row, rows - 1)))
            for token in self.tokens
        ]
        return self.changed(columns=columns, rows=rows, tokens=tokens)

    def adding(self, label: str, side: int | None, count: int = 1, hidden: bool = False) -> Self:
        """Adds tokens of the GM's own."""
        if not (label := label.strip()):
            raise RuleError("Give the token a name.")
        if len(label) > LONGEST_LABEL:
            raise RuleError(f"A token’s name can have up to {LONGEST_LABEL} letters.")
        if sum(bool(token.label) for token in self.tokens) + count > MOST_OWN_TOKENS:
            raise RuleError(f"A board holds up to {MOST_OWN_TOKENS} tokens of your own.")
        tokens = list(self.tokens)
        for _ in range(count):
            key = next_id("token", (token for token in tokens if token.label))
            piece = Piece(key, label, side=side, starts_hidden=hidden)
            tokens.append(self._seat(piece, tokens, room=1).changed(label=label, side=side))
        return self.changed(tokens=tokens)

    def removing(self, key: str) -> Self:
        return self.changed(tokens=[token for token in self.tokens if token.id != key])

    def seating(self, pieces: Sequence[Piece]) -> Self:
        """The board with a token for each piece, and none for those that have left the game."""
        wanted = {piece.id for piece in pieces}
        tokens = {token.id: token for token in self.tokens if token.label or token.id in wanted}
        for piece in pieces:
            if piece.id not in tokens:
                room = 2 if piece.labelled else 1
                tokens[piece.id] = self._seat(piece, tokens.values(), room)
        for piece in pieces:
            if (carrier := tokens.get(piece.rides)) and carrier.at != tokens[piece.id].at:
                tokens[piece.id] = tokens[piece.id].changed(at=carrier.at)
        seated = tuple(tokens.values())
        return self if seated == self.tokens else self.changed(tokens=seated)

    def _seat(self, piece: Piece, others: Iterable[Token], room: int) -> Token:
        """Puts a newcomer near its side's end of the board, so many hexes clear if it can be."""
        across, down, facing = _HOMES.get((self.ground, piece.side)) or _ENDS[piece.side]
        if piece.starts_hidden:
            # Well away from its side, where a gap in the ranks would give it away.
            across, down = _HIDING_PLACES.get(self.ground, (0.95, 0.05))
        home = Hex(int(self.columns * across), int(self.rows * down))
        taken = {token.at for token in others}
        crowded = {near for place in taken for near in place.neighbours} if room > 1 else set()
        land = set(self.land) if self.ground is Ground.HEXES else set()

        def drawbacks(place: Hex) -> tuple[bool, bool, bool, int]:
            return (
                place in taken,
                (place in land) != piece.ashore,
                place in crowded,
                place.distance(home),
            )

        place = min(self.hexes, key=drawbacks)
        return Token(id=piece.id, at=place, facing=facing, hidden=piece.starts_hidden)


# Where each side forms up, as shares of the way across and down, and which way it faces.
_ENDS = {0: (0.28, 0.5, Heading.NE), 1: (0.7, 0.5, Heading.SW), None: (0.5, 0.5, Heading.N)}
_HIDING_PLACES = {Ground.DECK: (0.1, 0.5), Ground.TWO_DECKS: (0.1, 0.25)}
_HOMES: dict[tuple[Ground, int | None], tuple[float, float, Heading]] = {
    (Ground.TWO_DECKS, 0): (0.45, 0.75, Heading.N),
    (Ground.TWO_DECKS, 1): (0.45, 0.25, Heading.S),
}
