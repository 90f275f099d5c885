"""What the players may see of a sea fight. Her state is told in words, and drawn in thirds."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.player_view import Gauge, Row, ShipFigure, Throw
from quarterdeck_rules.shared.prize_flow import P
from quarterdeck_rules.shared.sea_fight.arena import Arena, our_ship
from quarterdeck_rules.ship import view
from quarterdeck_rules.ship.fight.battle import Battle
from quarterdeck_rules.ship.fight.records import Round
from quarterdeck_rules.ship.fight.terms import ESCAPES, OPTIONAL, Mark, Order, range_name
from quarterdeck_rules.ship.prize import AnyPrize
from quarterdeck_rules.ship.scenes import prize_figure, ship_figure
from quarterdeck_rules.ship.tables import TRACKS, Location

_ORDERS = {
    Order.CLOSE: "The Captain orders us to close",
    Order.BOARD: "Boarders away",
    Order.BROADSIDE: "The Captain orders a broadside",
    Order.RUN: "The Captain orders us to run",
    Order.SUMMON: "The Captain calls on her to strike",
    Order.FALSE_COLOURS: "We show false colours",
    Order.SMALL_ARMS: "The Captain calls for muskets",
    Order.REPAIR: "We knot, splice and plug",
    Order.LIGHTEN: "We lighten ship",
    Order.SHOALS: "We stand into the shoals",
    Order.WAIT: "We lie still",
    Order.STRIKE: "We strike our colours",
    Order.LOOK: "We look her over",
    Order.LEAD: "Someone goes first",
    Order.RALLY: "The hands are rallied",
}
_DAMAGE = {
    Location.HULL: ("Hulled", "Badly holed", "Sinking"),
    Location.SAILS: ("Rigging cut up", "Sails in rags", "Dismasted"),
    Location.GUNS: ("Guns dismounted", "Few guns left", "Guns silent"),
}


def seascape(campaign: Campaign, arena: Arena[P], prize: P) -> view.Seascape:
    battle, fight = arena.battle(campaign, prize), prize.fight
    last = next((each for each in reversed(fight.rounds) if each.order not in OPTIONAL), None)
    away = battle.rules.chase.escapes_at
    return view.Seascape(
        ours=ship_figure(our_ship(campaign, prize)),
        hers=_her_figure(prize),
        gap=battle.gap,
        ranges=tuple(range_name(gap, away) for gap in range(away + 1)),
        she_runs=bool(last and last.she_ran),
        we_run=bool(last and last.order in ESCAPES),
        we_fired=bool(last and last.order is Order.BROADSIDE),
        she_fired=bool(last and last.she_fired),
    )


def fight_scene(campaign: Campaign, arena: Arena[P], prize: P) -> view.SeaFightScene:
    ship, fight, battle = our_ship(campaign, prize), prize.fight, arena.battle(campaign, prize)
    last = fight.rounds[-1] if fight.rounds else None
    gauges = [Gauge(track, ship.left(track), ship.full(track)) for track in TRACKS]
    gauges.append(Gauge("Hands", battle.us.hands, 0))
    sighted = "She is bearing down on us" if Mark.QUARRY in fight.marks else "We give chase"
    boarded = [each for each in fight.rounds if each.order is Order.BOARD]
    return view.SeaFightScene(
        heading=f"Round {fight.round}" if fight.round else "A sail",
        order=_ORDERS[last.order] if last else sighted,
        seascape=seascape(campaign, arena, prize),
        ours=view.Side(ship.name, f"Our {ship.type.lower()}", tuple(gauges)),
        hers=view.Side(prize.name, prize.description, words=_her_state(prize, battle)),
        boarding=tuple(_boarding_row(number, each) for number, each in enumerate(boarded, 1)),
        throw=_throw(last) if last else None,
        ending=fight.ending or "",
        reply=last.reply if last else "",
    )


def _boarding_row(number: int, played: Round) -> Row:
    ours, hers = played.score
    whose = "Ours" if ours > hers else "Hers" if ours < hers else "Drawn"
    return Row(f"Boarding {number}", whose, f"{ours} against {hers}")


def _throw(played: Round) -> Throw:
    if not (roll := played.roll):
        return Throw("", "", "", (), consequence=played.text)
    # A crew that rolls as a body has a name and no skill, and its name is the whole title.
    who, skill = (roll.who, roll.skill) if roll.skill else ("", roll.who)
    return Throw(who, skill, roll.pick_up, roll.dice, roll.outcome, played.text)


def _severity(prize: AnyPrize, track: Location) -> int:
    """Says what this fight has done to her: nothing, up to half, more than half, or all."""
    before, now = prize.ship.left(track), prize.battered.left(track)
    if now == before:
        return 0
    return 3 if not now else 2 if 2 * now <= before else 1


def _her_figure(prize: AnyPrize) -> ShipFigure:
    ship = prize.outline
    for track in TRACKS:
        ship = ship.damaged(track, ship.full(track) * _severity(prize, track) // 3)
    return prize_figure(prize, ship)


def _her_state(prize: AnyPrize, battle: Battle) -> tuple[str, ...]:
    words = [_DAMAGE[t][worst - 1] for t in TRACKS if (worst := _severity(prize, t))]
    if prize.fallen and 2 * prize.fallen >= prize.hands:
        words.append("Half her people down")
    if Mark.KNOWN in battle.marks:
        words.append("A warship" if battle.temperament.is_warship else "A merchant")
        if battle.odds:
            words.append("Thinly manned" if battle.odds > 0 else "Decks crowded")
    return tuple(words)
