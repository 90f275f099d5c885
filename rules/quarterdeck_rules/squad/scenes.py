"""What the players may see of this game. Whatever is not copied here by name stays secret."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.player_view import Gauge, Masthead, Row, Scene, ShipFigure
from quarterdeck_rules.squad.characters import ships_of
from quarterdeck_rules.squad.fighters import (
    conditions,
    is_hidden,
    name_of,
    party,
    plight,
    stuff_die,
    unusable,
)
from quarterdeck_rules.squad.foes import remove_foe
from quarterdeck_rules.squad.port import in_gold
from quarterdeck_rules.squad.sea import contest_due, ending, ship_of
from quarterdeck_rules.squad.state import Character, Fighter, Stage
from quarterdeck_rules.squad.stuff import SHIP_HP, Ship
from quarterdeck_rules.squad.turns import lineup, whose_turn
from quarterdeck_rules.squad.view import (
    FightScene,
    PartyScene,
    SeaScene,
    Sheet,
    SheetScene,
    Turn,
    Vessel,
)

_WHOLE, _HOLES_A_HIT = Gauge("", 1, 1), 5


def masthead(campaign: Campaign) -> Masthead:
    ours = _our_ships(campaign)
    adventure = Gauge("Adventure", campaign.squad.adventure, 0)
    return Masthead(campaign.name, ship_figure(ours[0]) if ours else None, (adventure,))


def ship_figure(ship: Ship) -> ShipFigure:
    """From her true numbers, so for the players only if she is theirs."""
    guns = Gauge("", ship.guns * 2, ship.guns * 2)
    hull, sails = Gauge("", ship.hp, SHIP_HP), Gauge("", min(1, ship.hp), 1)
    return ShipFigure(2 if ship.owner else 3, hull, sails, guns, black_flag=bool(ship.owner))


def party_scene(campaign: Campaign) -> PartyScene | None:
    sheets = tuple(_sheet(campaign, who) for who in party(campaign))
    return PartyScene(sheets) if sheets else None


def sheet_scene(campaign: Campaign, key: str) -> SheetScene | None:
    for who in campaign.squad.characters:
        if who.id == key:
            gear = (Row(g.name, "", g.helps and f"for {g.helps.lower()}") for g in who.gear)
            return SheetScene(_sheet(campaign, who), tuple(gear))
    return None


def battle_scene(campaign: Campaign) -> Scene | None:
    """Follows the action: the ships, then the fight, and the party once it is over."""
    if campaign.squad.fight:
        return _fight_scene(campaign)
    return sea_scene(campaign) if campaign.squad.sea else party_scene(campaign)


def sea_scene(campaign: Campaign) -> SeaScene | None:
    if not (sea := campaign.squad.sea):
        ours = _our_ships(campaign)
        vessels = (_ours(ship, f"{campaign.person(ship.owner).name}’s ship") for ship in ours)
        return SeaScene(tuple(vessels)) if ours else None
    captain, them = campaign.person(sea.ours.captain).name, ship_of(campaign, sea.theirs)
    # Drawn from the hits that everyone saw, and not from what she has left.
    hull = Gauge("", max(0, SHIP_HP - _HOLES_A_HIT * sea.theirs.times_hit), SHIP_HP)
    figure = ShipFigure(3, hull, _WHOLE, Gauge("", 16, 16), black_flag=False)
    rows = [Row(stage, text) for stage, text in sea.contests]
    if end := ending(campaign, sea):
        rows.append(Row("The end", end, total=True))
    else:
        stage = contest_due(campaign)
        rows.append(Row(stage or Stage.BOARDING, "Now", total=True))
    return SeaScene(
        (
            _ours(ship_of(campaign, sea.ours), f"Captain {captain}"),
            Vessel(them.name, "Running" if sea.theirs.running else "", figure, not them.hp),
        ),
        tuple(rows),
    )


def _fight_scene(campaign: Campaign) -> FightScene:
    # As if the hidden had never been there, so that even their turn shows as the next one's.
    campaign = campaign.with_game(sea=None)
    for _ in campaign.squad.foes:
        if lurker := next(filter(is_hidden, campaign.squad.foes), None):
            campaign = remove_foe(campaign, lurker.id)
    fight, now = campaign.squad.fight, whose_turn(campaign)
    return FightScene(
        f"Round {fight.round if fight else 1}",
        " · ".join(light.in_words for light in campaign.squad.lights),
        tuple(_turn(campaign, who, who == now) for who in lineup(campaign)),
    )


def _turn(campaign: Campaign, who: Fighter, now: bool) -> Turn:
    ours = isinstance(who, Character)
    state = ", ".join(conditions(who) if ours else plight(who))
    hp = Gauge("", who.hp, who.most_hp) if ours else None
    return Turn(name_of(campaign, who), state, hp, now, not who.standing)


def _sheet(campaign: Campaign, who: Character) -> Sheet:
    stuff = [
        Row(s.title, why.state if (why := unusable(s, who)) else f"d{stuff_die(s, who).sides}")
        for s in who.stuff
    ]
    stuff += [Row(s.name, f"d{max(s.dice.values())}") for s in ships_of(campaign, who.id)]
    insanity = f" · Insanity {who.insanity}" if campaign.rules.squad.sanity else ""
    return Sheet(
        name=name_of(campaign, who),
        concept=", ".join(filter(None, (who.concept, str(who.age)))),
        hp=Gauge("Hit points", who.hp, who.most_hp),
        aspects=tuple((str(aspect), sides) for aspect, sides in who.aspects.items()),
        stuff=tuple(stuff),
        facts=in_gold(campaign.balance(who.id)) + insanity,
        state=sentence_case(", ".join(conditions(who))),
    )


def _our_ships(campaign: Campaign) -> list[Ship]:
    return [ship for who in party(campaign) for ship in ships_of(campaign, who.id)]


def _ours(ship: Ship, about: str) -> Vessel:
    hp = Gauge("Hit points", ship.hp, SHIP_HP)
    return Vessel(ship.name, about, ship_figure(ship), not ship.hp, hp, tuple(ship.dice.items()))
