"""Taking a prize, and what becomes of her people."""

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.miniatures.damage import points_of
from quarterdeck_rules.miniatures.design import Kind
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.reckoning import Reckoning
from quarterdeck_rules.miniatures.tables import tables
from quarterdeck_rules.miniatures.topics import Topic
from quarterdeck_rules.miniatures.unit import Fate, Track, Unit


def capture(ask: Reckoning, key: str) -> None:
    fight, prize = ask.fight, ask.fight.unit(key)
    alongside = {unit for each in fight.boardings if key in each.units for unit in each.units}
    foes = sorted(fight.enemies_of(prize), key=lambda foe: foe.id not in alongside)
    captor = ask.pick_unit("Taken by", foes, "There is no enemy to take her.")
    if prize.design.kind is Kind.PARTY:
        text = f"{prize.name} surrenders to {captor.name}"
        ask.propose(text, lambda now: now.retiring(key, Fate.GONE), Source.YOURS)
        return
    spare = captor.fighting_points
    crew = ask.number("Prize crew, in Fighting Points", 0, spare, min(1, spare))
    ask.propose(
        f"{captor.name} takes {prize.name}, with a prize crew of {crew}",
        lambda now: _change_hands(now, prize, captor, crew),
    )
    if prize.design.afloat:
        ask.explain("She drifts while they take over", f"turn {fight.turn + 1}", Source.BOOK)
        if captor.design.corsairs and ask.rules.enslaved_rowers:
            _her_people(ask, prize, captor)
    if prize.design.enslaved_rowers and prize.oar_teams:
        ask.topic = Topic.GALLEYS
        text = "The people enslaved at her oars are set free"
        ask.propose(text, lambda now: _set_free(now, key), Source.HOUSE, ticked=False)


def _set_free(fight: Fight, key: str) -> Fight:
    return fight.changing(key, design=fight.unit(key).design.changed(enslaved_rowers=False))


def _change_hands(fight: Fight, prize: Unit, captor: Unit, crew: int) -> Fight:
    taken = prize.changed(
        side=captor.side,
        # The bonus belongs to a crew, and goes where they go.
        design=prize.design.changed(corsairs=captor.design.corsairs),
        fighting_points=crew,
        prisoners=0,
        captured_on=fight.turn,
    )
    still = [each for each in fight.boardings if prize.id not in each.units]
    manned = fight.changing(captor.id, fighting_points=captor.fighting_points - crew)
    return manned.with_unit(taken).changed(boardings=still)


def _her_people(ask: Reckoning, prize: Unit, captor: Unit) -> None:
    ask.topic = Topic.GALLEYS
    per_team, now = tables().strength_per_team, prize.guns + prize.fighting_points
    teams = (now + prize.markers.losses) // per_team
    ask.explain("Her guns and Fighting Points", now)
    ask.explain("Those she lost this turn", f"+{prize.markers.losses}", Source.BOOK)
    ask.explain(f"Oar teams: ÷ {per_team}, rounded down", teams, Source.HOUSE, total=True)
    if not teams:
        return
    ask.propose(
        f"Her people, enough for {points_of(Track.OAR_TEAMS, teams)}, are held as prisoners",
        lambda fight: fight.changing(captor.id, prisoners=captor.prisoners + teams),
        Source.HOUSE,
    )
    if needed := min(teams, captor.design.oar_teams - captor.oar_teams):
        ask.propose(
            f"{counted(needed, 'team of them is', 'teams of them are')} enslaved at the oars "
            f"of {captor.name}",
            lambda fight: _force_to_row(fight, captor, needed, teams),
            ticked=False,
        )


def _force_to_row(fight: Fight, galley: Unit, needed: int, taken: int) -> Fight:
    return fight.changing(
        galley.id,
        design=galley.design.changed(enslaved_rowers=True),
        oar_teams=galley.oar_teams + needed,
        prisoners=min(fight.unit(galley.id).prisoners, galley.prisoners + taken - needed),
    )
