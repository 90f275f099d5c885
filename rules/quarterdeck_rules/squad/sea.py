"""Sea battles: Speed, Agility and the captains' Pirate, and then boarding."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.core.model import RuleError, find
from quarterdeck_rules.core.moves import Asker
from quarterdeck_rules.core.questions import YesOrNo
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.squad.appeal import offer_appeal, throw_with_appeal
from quarterdeck_rules.squad.checks import edges
from quarterdeck_rules.squad.dice import Die, chance_to_beat
from quarterdeck_rules.squad.fighters import (
    allies,
    aspect_die,
    enemies,
    fighter,
    name_of,
    party,
    ready,
    spend,
    stuff_die,
)
from quarterdeck_rules.squad.harm import hit, hole
from quarterdeck_rules.squad.rolls import Change, Outcome, Throw, in_odds
from quarterdeck_rules.squad.state import Fighter, SeaBattle, Side, Stage
from quarterdeck_rules.squad.stuff import Activity, Kind, Ship
from quarterdeck_rules.squad.tables import Aspect
from quarterdeck_rules.squad.topics import Topic

SON_OF_A_GUN_TIMES = 3
FIRE, HOLD = "Fire", "Hold fire"
_NEXT = {
    Stage.SPEED: Stage.AGILITY,
    Stage.ESCAPE: Stage.AGILITY,
    Stage.AGILITY: Stage.PIRATE,
    Stage.PIRATE: Stage.BOARDING,
}


def ship_of(campaign: Campaign, side: Side) -> Ship:
    return find(campaign.squad.ships, side.ship)


def engage(campaign: Campaign, ours: Side, theirs: Side) -> Campaign:
    if campaign.squad.sea or campaign.squad.fight:
        raise RuleError("End the present battle first.")
    ships = ship_of(campaign, ours), ship_of(campaign, theirs)
    if ours.ship == theirs.ship:
        raise RuleError("A ship cannot fight herself.")
    if sunk := [ship.name for ship in ships if not ship.hp]:
        raise RuleError(f"The {sunk[0]} is sunk. Repair her first.")
    stage = Stage.PARTED if ours.running and theirs.running else Stage.SPEED
    campaign = campaign.with_game(sea=SeaBattle(ours=ours, theirs=theirs, stage=stage))
    return campaign.logged(f"The {ships[0].name} meets the {ships[1].name}.")


def ending(campaign: Campaign, sea: SeaBattle) -> str:
    """How it has ended, if it has without a boarding."""
    for side in (sea.ours, sea.theirs):
        if not (ship := ship_of(campaign, side)).hp:
            return f"The {ship.name} is sunk."
    if sea.stage is not Stage.PARTED:
        return ""
    if sea.ours.running and sea.theirs.running:
        return "Both ships run, and they part."
    return f"The {ship_of(campaign, sea.ours if sea.ours.running else sea.theirs).name} escapes."


def contest_due(campaign: Campaign) -> Stage | None:
    sea = campaign.squad.sea
    if not sea or campaign.squad.fight or sea.stage not in _NEXT or ending(campaign, sea):
        return None
    return sea.stage


class Prospect(Record):
    stage: Stage
    our_sides: int
    their_sides: int

    @property
    def chance(self) -> Fraction:
        return chance_to_beat(self.our_sides, self.their_sides)


def prospects(campaign: Campaign) -> list[Prospect]:
    """Lists the contests that follow the one that is due, on bare dice, if nobody gets clear."""
    sea, stage, ahead = campaign.squad.sea, contest_due(campaign), list[Prospect]()
    while sea and stage and (stage := _NEXT[stage]) in _NEXT:
        ours, theirs = (_bare_die(campaign, side, stage).sides for side in (sea.ours, sea.theirs))
        ahead.append(Prospect(stage, ours, theirs))
    return ahead


def _bare_die(campaign: Campaign, side: Side, stage: Stage) -> Die:
    if stage is Stage.PIRATE:
        return aspect_die(fighter(campaign, side.captain), Aspect.PIRATE)
    return Die.of(_trait(stage), ship_of(campaign, side).dice[_trait(stage)], Topic.SHIPS)


def _trait(stage: Stage) -> Stage:
    return Stage.SPEED if stage is Stage.ESCAPE else stage


@dataclass
class _Crew:
    """One side, for the length of one contest."""

    campaign: Campaign
    rolls: Asker
    side: Side
    aboard: list[Fighter]
    spent: list[Change] = field(default_factory=list)
    salted: bool = False

    @property
    def ship(self) -> Ship:
        return ship_of(self.campaign, self.side)

    @property
    def captain(self) -> Fighter:
        return fighter(self.campaign, self.side.captain)

    def dice_for(self, stage: Stage) -> tuple[Die, Die | None]:
        die = _bare_die(self.campaign, self.side, stage)
        if self.captain not in self.campaign.squad.characters:
            return die, None
        if stage is Stage.PIRATE:
            return edges(self.rolls, self.captain, die, Activity.COMMAND)
        return die, offer_appeal(self.rolls, self.captain, _trait(stage))

    def salty_dog(self, face: int, die: Die, *, opposed: bool = True) -> int:
        """Offers the captain a second throw, which stands."""
        captain, slot = self.captain, ready(self.captain, Kind.SALTY_DOG)
        if slot is None or self.salted or not captain.standing:
            return face
        name = name_of(self.campaign, captain)
        if not self.rolls.need(YesOrNo(f"Salty Dog: {name} throws {die.why[0].label} again")):
            return face
        self.salted = True
        self.spent += spend(self.campaign, captain, slot)
        again = Throw(Kind.SALTY_DOG, stuff_die(captain.stuff[slot], captain), opposed=opposed)
        return throw_with_appeal(self.rolls, captain, again)

    def gunner(self) -> tuple[Fighter, int] | None:
        slots = ((who, ready(who, Kind.SON_OF_A_GUN)) for who in self.aboard if who.standing)
        return next(((who, slot) for who, slot in slots if slot is not None), None)


def contest(campaign: Campaign, rolls: Asker) -> Outcome:
    """One contest, with the shot that it earns."""
    sea, stage = campaign.squad.sea, contest_due(campaign)
    if not sea or not stage:
        raise RuleError("There is no contest to roll.")
    ours = _Crew(campaign, rolls, sea.ours, [*party(campaign), *allies(campaign)])
    theirs = _Crew(campaign, rolls, sea.theirs, [f for f in enemies(campaign) if f.standing])
    winner = _winner(rolls, stage, ours, theirs)
    loser = theirs if winner is ours else ours
    after, changes = _NEXT[stage], list[Change]()
    if not winner:
        text = "A tie: neither ship gains."
    elif winner.side.running and stage is Stage.SPEED:
        text, after = f"The {winner.ship.name} draws ahead.", Stage.ESCAPE
    elif winner.side.running and stage is Stage.ESCAPE:
        text, after = f"The {winner.ship.name} gets clear.", Stage.PARTED
    else:
        changes = _fire(winner, loser)
        text = f"The {winner.ship.name} wins, and {'fires' if changes else 'holds fire'}."
    record = partial(_record, stage=stage, after=after, text=text)
    changes += [*ours.spent, *theirs.spent]
    return Outcome(f"{stage} contest. {text}", changes, first=_clear_the_smoke, then=record)


def _winner(rolls: Asker, stage: Stage, ours: _Crew, theirs: _Crew) -> _Crew | None:
    (our_die, added), (their_die, _) = ours.dice_for(stage), theirs.dice_for(stage)
    chance = chance_to_beat(our_die.sides, their_die.sides, added.sides if added else 0)
    again = ""
    while True:
        throws = [
            Throw(
                f"The {ours.ship.name}{again}",
                our_die,
                in_odds(chance, "to win"),
                by=ours.captain.id,
            ),
            *([Throw(Kind.SEX_APPEAL, added, by=ours.captain.id)] if added else []),
            Throw(f"The {theirs.ship.name}{again}", their_die, by=theirs.ship.id),
        ]
        *our_faces, them = rolls.need_all(replace(each, opposed=True) for each in throws)
        us = sum(our_faces)
        if stage is not Stage.PIRATE:
            us, them = ours.salty_dog(us, our_die), theirs.salty_dog(them, their_die)
        if us != them or not ours.campaign.rules.squad.reroll_ties:
            break
        again = ", again"
    sides = {"Our ship": ours, "Their ship": theirs, "Neither": None}
    usual = "Neither" if us == them else "Our ship" if us > them else "Their ship"
    return sides[rolls.choose("Winner", tuple(sides), usual, given=(us, them))]


def _fire(crew: _Crew, at: _Crew) -> list[Change]:
    campaign, rolls, gunner = crew.campaign, crew.rolls, crew.gunner()
    orders = (FIRE, str(Kind.SON_OF_A_GUN), HOLD) if gunner else (FIRE, HOLD)
    order = rolls.choose("Orders", orders, given=crew.side)
    guns = Die.of("Guns", crew.ship.guns, Topic.SHIPS)
    if order == HOLD:
        return []
    if order == FIRE or not gunner:
        shot = throw_with_appeal(rolls, crew.captain, Throw("Guns", guns))
        return [hole(at.ship, crew.salty_dog(shot, guns, opposed=False))]
    who, slot = gunner
    if campaign.rules.squad.son_of_a_gun_rolls_guns:
        die = Die.of("The ship’s Guns", guns.sides, Topic.SHIPS, Source.YOURS)
    else:
        own = stuff_die(who.stuff[slot], who)
        die = Die(own.sides, (own.why[0].changed(source=Source.HOUSE), *own.why[1:]))
    points = throw_with_appeal(rolls, who, Throw(Kind.SON_OF_A_GUN, die))
    crew.spent += spend(campaign, who, slot)
    wounds = [change for victim in at.aboard for change in hit(campaign, rolls, victim, points)]
    return [hole(at.ship, points * SON_OF_A_GUN_TIMES), *wounds]


def _clear_the_smoke(campaign: Campaign) -> Campaign:
    if not (sea := campaign.squad.sea):
        return campaign
    ours, theirs = (side.changed(just_hit=False) for side in (sea.ours, sea.theirs))
    return campaign.with_game(sea=sea.changed(ours=ours, theirs=theirs))


def _record(campaign: Campaign, stage: Stage, after: Stage, text: str) -> Campaign:
    sea = campaign.squad.sea
    return campaign.with_game(
        sea=sea and sea.changed(stage=after, contests=(*sea.contests, (stage, text)))
    )
