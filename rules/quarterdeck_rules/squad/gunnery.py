"""Ships in a hand-to-hand fight, where monsters can attack them and their guns can answer."""

from collections.abc import Sequence
from dataclasses import replace

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError, find
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.squad.actions import HIT, MISS, ship_as_target
from quarterdeck_rules.squad.appeal import throw_with_appeal
from quarterdeck_rules.squad.blows import close_turn
from quarterdeck_rules.squad.checks import check
from quarterdeck_rules.squad.dice import Die, Target
from quarterdeck_rules.squad.fighters import aspect_die, fighter, is_ours, name_of, victim
from quarterdeck_rules.squad.harm import hit
from quarterdeck_rules.squad.rolls import Outcome, Throw
from quarterdeck_rules.squad.state import Fighter, Foe
from quarterdeck_rules.squad.stuff import Activity, Ship
from quarterdeck_rules.squad.tables import Aspect, Size, Tier
from quarterdeck_rules.squad.topics import Topic


def ships_in_fight(campaign: Campaign) -> list[Ship]:
    squad = campaign.squad
    engaged = (squad.sea.ours.ship, squad.sea.theirs.ship) if squad.sea else ()
    return [ship for ship in squad.ships if ship.id in (*engaged, *squad.alongside)]


def is_our_ship(campaign: Campaign, ship: Ship) -> bool:
    sea = campaign.squad.sea
    if sea and ship.id in (sea.ours.ship, sea.theirs.ship):
        return ship.id == sea.ours.ship
    return bool(ship.owner)


def bring_alongside(campaign: Campaign, ship_id: str, present: bool = True) -> Campaign:
    """Brings a ship into the fight, or takes her out of it."""
    ship = find(campaign.squad.ships, ship_id)
    others = [key for key in campaign.squad.alongside if key != ship.id]
    return campaign.with_game(alongside=[*others, ship.id] if present else others)


def guns_for(campaign: Campaign, who: Fighter) -> Ship | None:
    """The best-armed ship of their side in the fight. Beasts and vermin cannot serve a gun."""
    if isinstance(who, Foe) and (who.breed.size is not Size.MAN or who.breed.tier is Tier.VERMIN):
        return None
    afloat = [ship for ship in ships_in_fight(campaign) if ship.hp]
    own = [ship for ship in afloat if is_our_ship(campaign, ship) == is_ours(who)]
    return max(own, key=lambda ship: ship.guns, default=None)


def fire_guns(campaign: Campaign, rolls: Asker, key: str, targets: Sequence[str]) -> Outcome:
    """Spends a turn on the guns, laid with Pirate."""
    who, rules = fighter(campaign, key), campaign.rules.squad
    if not (ship := guns_for(campaign, who)):
        raise RuleError("Their side has no ship in this fight.")
    if not targets or targets[0] == ship.id:
        raise RuleError("Choose a target.")
    at, guns = victim(campaign, targets[0]), Die.of("Guns", ship.guns, Topic.SHIPS)
    target, times = ship_as_target(campaign), 1
    if not isinstance(at, Ship):
        source, times = rules.source("guns_hit_on"), rules.guns_times
        target = Target(rules.guns_hit_on, "A creature", False, source, Topic.MONSTERS)
        source = rules.source("guns_times")
        heavy = Line(label="At a creature", amount=f"×{times}", source=source, topic=Topic.MONSTERS)
        guns = replace(guns, why=(*guns.why, heavy))
    die, name = aspect_die(who, Aspect.PIRATE), name_of(campaign, who)
    whom = f"{name_of(campaign, at)} with the {ship.name}’s guns"
    if check(rolls, who, "To hit", die, target, Activity.COMMAND, (HIT, MISS)):
        damage = throw_with_appeal(rolls, who, Throw("Damage", guns)) * times
        outcome = Outcome(f"{name} hits {whom}.", hit(campaign, rolls, at, damage), verdict=HIT)
    else:
        outcome = Outcome(f"{name} misses {whom}.", verdict=MISS)
    return close_turn(campaign, rolls, outcome, [who], "Ship’s guns", [at])
