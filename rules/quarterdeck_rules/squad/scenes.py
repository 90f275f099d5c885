"""What the players may see of this game. Whatever is not copied here by name stays secret."""

from dataclasses import replace

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.words import figure, sentence_case
from quarterdeck_rules.player_view import (
    Belonging,
    CharacterScene,
    Gauge,
    Hurt,
    Masthead,
    PartyScene,
    Row,
    Scene,
    ShipFigure,
    Skill,
)
from quarterdeck_rules.ship.view import SeaFightScene, Seascape, Side
from quarterdeck_rules.squad.characters import ships_of
from quarterdeck_rules.squad.fight_scene import fight_scene, state_of
from quarterdeck_rules.squad.fighters import (
    conditions,
    name_of,
    party,
    stuff_die,
    unusable,
)
from quarterdeck_rules.squad.sea import ending, ship_of
from quarterdeck_rules.squad.state import Character, SeaBattle, Stage
from quarterdeck_rules.squad.stuff import SHIP_HP, Ship
from quarterdeck_rules.squad.view import (
    SeaScene,
    Vessel,
)

_WHOLE, _HOLES_A_HIT = Gauge("", 1, 1), 5
_RANGES = (Stage.BOARDING, Stage.PIRATE, Stage.AGILITY, Stage.SPEED, "Away")
_GAPS = {stage: _RANGES.index(stage) for stage in Stage if stage in _RANGES} | {
    Stage.ESCAPE: _RANGES.index(Stage.SPEED),
    Stage.PARTED: len(_RANGES) - 1,
}


def masthead(campaign: Campaign) -> Masthead:
    ours = _our_ships(campaign)
    adventure = Gauge("Adventure", campaign.squad.adventure, 0)
    return Masthead(campaign.name, ship_figure(ours[0]) if ours else None, (adventure,))


def ship_figure(ship: Ship) -> ShipFigure:
    """Describes a ship from her true numbers, so the players may see it only if she is theirs."""
    guns = Gauge("", ship.guns * 2, ship.guns * 2)
    hull, sails = Gauge("", ship.hp, SHIP_HP), Gauge("", min(1, ship.hp), 1)
    return ShipFigure(2 if ship.owner else 3, hull, sails, guns, black_flag=bool(ship.owner))


def party_scene(campaign: Campaign) -> PartyScene | None:
    sheets = tuple(_sheet(campaign, who) for who in party(campaign))
    return PartyScene(sheets) if sheets else None


def sheet_scene(campaign: Campaign, key: str) -> CharacterScene | None:
    return next((_sheet(campaign, who) for who in campaign.squad.characters if who.id == key), None)


def battle_scene(campaign: Campaign) -> Scene | None:
    """Follows the action: the ships, then the fight, and the party once it is over."""
    if campaign.squad.fight:
        return fight_scene(campaign)
    sea = campaign.squad.sea
    return _sea_battle(campaign, sea) if sea else party_scene(campaign)


def sea_scene(campaign: Campaign) -> SeaScene | None:
    vessels = tuple(
        Vessel(
            ship.name,
            f"{campaign.person(ship.owner).name}’s ship",
            ship_figure(ship),
            Gauge("Hit points", ship.hp, SHIP_HP),
            tuple(ship.dice.items()),
        )
        for ship in _our_ships(campaign)
    )
    return SeaScene(vessels) if vessels else None


def _sea_battle(campaign: Campaign, sea: SeaBattle) -> SeaFightScene:
    us, them = ship_of(campaign, sea.ours), ship_of(campaign, sea.theirs)
    # Drawn from the hits that everyone saw, and not from what she has left.
    hull = Gauge("", max(0, SHIP_HP - _HOLES_A_HIT * sea.theirs.times_hit), SHIP_HP)
    end = ending(campaign, sea)
    seascape = Seascape(
        replace(ship_figure(us), black_flag=True),
        ShipFigure(3, hull, _WHOLE, Gauge("", 16, 16), black_flag=False),
        _GAPS[sea.stage],
        _RANGES,
        she_runs=sea.theirs.running,
        we_run=sea.ours.running,
        we_fired=sea.theirs.just_hit,
        she_fired=sea.ours.just_hit,
    )
    captain = f"Captain {campaign.person(sea.ours.captain).name}"
    # A result goes under its own contest. The track beneath the ships shows which is next.
    stage, result = sea.contests[-1] if sea.contests else (sea.stage, "A sail in sight")
    return SeaFightScene(
        "The end" if end else str(stage),
        result,
        seascape,
        Side(us.name, captain, (Gauge("Hit points", us.hp, SHIP_HP),)),
        Side(them.name, "Running" if sea.theirs.running else "", words=state_of(campaign, them)),
        ending=end,
    )


def _sheet(campaign: Campaign, who: Character) -> CharacterScene:
    person = campaign.person(who.id)
    stuff = [
        Skill(s.title, why.state)
        if (why := unusable(s, who))
        else _die(s.title, stuff_die(s, who).sides)
        for s in who.stuff
    ]
    stuff += [_die(s.name, max(s.dice.values())) for s in ships_of(campaign, who.id)]
    figures = [Row("gold", figure(campaign.balance(who.id))), Row("years old", str(who.age))]
    if campaign.rules.squad.sanity:
        figures.append(Row("Insanity", str(who.insanity)))
    return CharacterScene(
        name=name_of(campaign, who),
        office=who.concept,
        portrait=person.portrait,
        figures=tuple(figures),
        characteristics=tuple(_die(aspect, sides) for aspect, sides in who.aspects.items()),
        skills=tuple(stuff),
        skills_title="Stuff",
        tracks=(Gauge("Hit points", who.hp, who.most_hp),),
        state=sentence_case(", ".join(conditions(who))),
        hurts=tuple(Hurt(injury.name, "") for injury in person.injuries),
        gear=tuple(
            Belonging(g.name, g.helps and f"a die up for {g.helps.lower()}") for g in who.gear
        ),
    )


def _die(name: str, sides: int) -> Skill:
    return Skill(str(name), f"d{sides}", (f"d{sides}",), strength=sides)


def _our_ships(campaign: Campaign) -> list[Ship]:
    return [ship for who in party(campaign) for ship in ships_of(campaign, who.id)]
