"""Hexes, and the board that any game may fight on."""

from math import dist, sqrt

import pytest

from quarterdeck_rules.core.board import Board, Terrain, Token
from quarterdeck_rules.core.hexes import Heading, Hex
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.pieces import Ground, Piece
from quarterdeck_rules.shared.board_host import BoardHost

FIELD = [Hex(column, row) for column in range(-3, 8) for row in range(-3, 8)]
RATS = [Piece(f"rat-{n}", "Rat", side=1, labelled=False) for n in range(10)]


def test_neighbours_are_the_hexes_whose_centres_are_one_hex_apart():
    for place in (Hex(2, 2), Hex(3, 2), Hex(-1, 0)):
        near = {other for other in FIELD if 0 < dist(other.centre, place.centre) < sqrt(3) + 0.01}
        assert set(place.neighbours) == near


@pytest.mark.parametrize("start", [Hex(2, 2), Hex(3, 2)])
def test_distance_is_the_number_of_steps_that_a_search_takes(start):
    ring, seen = {start}, {start}
    for steps in range(6):
        assert {start.distance(place) for place in ring} == {steps}
        ring = {near for place in ring for near in place.neighbours} - seen
        seen |= ring


def test_each_heading_leads_the_way_that_it_says():
    for place in FIELD:
        for way in Heading:
            (x, y), (to_x, to_y) = place.centre, place.step(way, 3).centre
            assert Heading.toward(to_x - x, to_y - y) is way
            assert place.line_to(place.step(way, 3)) is way
            assert Hex.containing(x + (to_x - x) * 0.16, y + (to_y - y) * 0.16) == place
    assert Hex(0, 0).step(Heading.SE) == Hex(1, 0)
    assert Hex(0, 0).line_to(Hex(2, 0)) is None
    assert Hex(0, 0).line_to(Hex(0, 0)) is None


def test_newcomers_each_get_a_hex_and_those_who_left_are_forgotten():
    board = Board().seating(RATS)
    assert len({token.at for token in board.tokens}) == 10
    assert board.seating(RATS) is board
    assert board.seating(RATS[3:]).tokens == board.tokens[3:]


def test_a_fort_is_seated_on_land_and_a_ship_off_it():
    board = Board()
    board = board.painting([place for place in board.hexes if place.column > 2], Terrain.LAND)
    board = board.seating(
        [Piece("fort", "Fort", side=0, ashore=True), Piece("ship", "Hawk", side=1)]
    )
    assert board.is_land(board.at("fort"))
    assert not board.is_land(board.at("ship"))


def test_within_finds_those_near_a_token():
    places = {"a": (4, 4), "b": (4, 5), "c": (5, 3), "d": (5, 5), "e": (4, 4)}
    board = Board(tokens=[Token(id=key, at=at) for key, at in places.items()])
    assert board.within("a") == ["b", "c", "e"]
    assert board.distance("a", "d") == 2


def test_painting_replaces_what_was_there():
    board = Board().painting([Hex(0, 0), Hex(1, 0), Hex(2, 0), Hex(99, 0)], Terrain.LAND)
    board = board.painting([Hex(1, 0)], Terrain.SHALLOWS).painting([Hex(2, 0)], Terrain.WATER)
    assert (board.land, board.shallows) == (((0, 0),), ((1, 0),))


def test_a_smaller_board_loses_no_token():
    board = Board(tokens=[Token(id="a", at=(15, 8))]).resized(8, 6)
    assert board.at("a") == (7, 5)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda board: board.moving("rat-0", Hex(16, 0)), "off the edge"),
        (lambda board: board.changed(ground=Ground.PICTURE), "Choose a picture"),
        (lambda board: board.resized(49, 9), "48 or less"),
        (lambda board: board.adding(" ", None), "a name"),
        (lambda board: board.adding("x" * 41, None), "up to 40"),
        (lambda board: board.adding("Keg", None, 201), "up to 200"),
    ],
)
def test_what_cannot_be_is_refused(change, why):
    with pytest.raises(RuleError, match=why):
        change(Board().seating(RATS))


def test_the_players_are_given_no_hidden_token_nor_any_sign_of_one():
    kraken = Piece("kraken", "Kraken", side=1, starts_hidden=True)
    harpoon = Piece("harpoon", "Harpoon", rides="kraken")

    def figure(board, *pieces, **options):
        host = BoardHost(saved=lambda _: board, keep=None, pieces=lambda _: pieces)
        return host.figure(None, **options)

    kegs = Board().adding("Keg", None)
    secret = kegs.adding("Keg", None, hidden=True)
    assert figure(secret, kraken, *RATS, harpoon) == figure(kegs, *RATS)
    names = {token.piece.name for token in figure(secret, kraken, for_the_gm=True).tokens}
    assert names == {"Kraken", "Keg 1", "Keg 2"}
