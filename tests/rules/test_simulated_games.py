"""The studies of On the Account and Freeport Squad play by the real rules."""

from tools.simulate import hauls, squad


def test_neither_way_of_getting_a_prize_home_is_always_the_better():
    _, *figures = hauls.of_prize_crews(0)
    assert [figure.holds for figure in figures] == [True] * 6


def test_three_fights_buy_each_of_a_party_a_bigger_die(monkeypatch):
    monkeypatch.setattr(squad, "FIGHTS", 5)
    *_, spoils = squad.of_spoils(1718)
    # Four goblins of 8 hit points, four orcs of 6, a chief of 15 and three pirates of 8.
    assert spoils.value == (32 + 24 + 15 + 24) * 5 // 4
    assert spoils.holds
