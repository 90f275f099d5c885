"""Giving an order: the rolls that it asks for, and what it leaves in the campaign."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice, throw
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import Answers, Asker, Outcome, Step, play
from quarterdeck_rules.core.questions import Question, Roll, number_within
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import signed
from quarterdeck_rules.shared.prize_flow import P
from quarterdeck_rules.shared.sea_fight.arena import Arena, Thrown, our_ship
from quarterdeck_rules.ship.fight.battle import Battle, Harm
from quarterdeck_rules.ship.fight.orders import Command, her_order, hindrance
from quarterdeck_rules.ship.fight.records import Hit, Round
from quarterdeck_rules.ship.fight.rounds import play_round
from quarterdeck_rules.ship.fight.tasks import BOARDING, Task, Throw
from quarterdeck_rules.ship.fight.terms import OPTIONAL, HerOrder, Mark, Order
from quarterdeck_rules.ship.fleet import empty_slot, require_someone_free
from quarterdeck_rules.ship.ship import NAVAL_STORES
from quarterdeck_rules.ship.tables import Location
from quarterdeck_rules.ship.topics import Topic

D10 = range(1, 11)


class TaskRoll(Roll[Thrown]):
    task: Task
    thrower: Callable[[Dice], Thrown]

    def read(self, given: object) -> Thrown | None:
        return given if isinstance(given, Thrown) else None

    def thrown(self, dice: Dice) -> Thrown:
        return self.thrower(dice)


class HitRoll(Roll[int]):
    def read(self, given: object) -> int | None:
        return None if given is None else number_within(D10, given, self.label)

    def thrown(self, dice: Dice) -> int:
        return throw(dice, len(D10))


@dataclass
class _AskedLuck:
    asker: Asker
    thrower: Callable[[Task, Dice], Thrown]
    rolls: list[Thrown] = field(default_factory=list)
    first: Thrown | None = None
    """The first of ours."""

    def roll(self, task: Task) -> Throw:
        thrown = self.asker.need(TaskRoll(task.title, task, partial(self.thrower, task)))
        self.rolls.append(thrown)
        if not (self.first or task.hers):
            self.first = thrown
        return thrown.throw

    def place(self, on_her: bool) -> int:
        return self.asker.need(HitRoll(f"A hit on {'her' if on_her else 'us'}"))


class Ordered(Record, Generic[P]):
    """One order in one fight. `answers` has the rolls that have been made for it so far."""

    arena: Arena[P]
    prize_id: str
    command: Command
    dice: Dice
    answers: Answers = field(default_factory=dict)

    def due(self, campaign: Campaign) -> Step | None:
        """Gives the next roll, if it is one that the table makes. It throws nothing."""
        step = self._next(campaign)
        return step if step and self._is_asked(campaign, step.question) else None

    def throw_ahead(self, campaign: Campaign) -> Step | None:
        """Throws the rolls that nobody is asked for, as far as the next that somebody is."""
        while step := self._next(campaign):
            if self._is_asked(campaign, step.question) or not isinstance(step.question, Roll):
                break
            self.answers[step.key] = step.question.thrown(self.dice)
        return step

    def carry_out(self, campaign: Campaign) -> Campaign:
        """Plays the round, throwing whatever has not been rolled."""
        return play(campaign, self._move, dict(self.answers), self.dice).accept(campaign)

    def _next(self, campaign: Campaign) -> Step | None:
        return next(iter(play(campaign, self._move, self.answers).due), None)

    def _is_asked(self, campaign: Campaign, question: Question[Any]) -> bool:
        if self.arena.flow.prize(campaign, self.prize_id).fight.every_die:
            return True
        task = question.task if isinstance(question, TaskRoll) else None
        return task is not None and (task.skill == BOARDING or not task.hers)

    def _move(self, campaign: Campaign, asker: Asker) -> Outcome[Campaign]:
        arena, order = self.arena, self.command.order
        prize = arena.flow.pending(campaign, self.prize_id, arena.flow.capture)
        battle = arena.battle(campaign, prize)
        if battle.ending:
            raise RuleError("The fight is over.")
        require_someone_free(campaign, "fight her")
        if why := hindrance(battle, self.command):
            raise RuleError(f"“{order}” cannot be ordered now. {why}.")
        hers = prize.fight.her_order or her_order(battle)
        luck = _AskedLuck(asker, partial(arena.throw, campaign, prize))
        play_round(battle, self.command, hers, luck)
        return Outcome(then=partial(self._record, battle, hers, luck))

    def _record(
        self, battle: Battle, hers: HerOrder, luck: _AskedLuck, campaign: Campaign
    ) -> Campaign:
        arena, key, (order, aim) = self.arena, self.prize_id, self.command
        prize = arena.flow.prize(campaign, key)
        fight, ship = prize.fight, our_ship(campaign, prize)
        played = Round(
            number=battle.round,
            order=order,
            aim=aim,
            text=" ".join(battle.told),
            reply=" ".join(battle.reply),
            roll=luck.first.shown if luck.first else None,
            score=battle.score,
            she_ran=hers is HerOrder.RUN,
            she_fired=battle.she_fired,
        )
        hits = [Hit(**harm._asdict()) for harm in battle.harms if harm.points > 0]
        campaign = arena.flow.amend(campaign, key, hits=(*prize.hits, *hits), revealed=True)
        campaign = arena.amend(
            campaign,
            key,
            ship=ship.id,
            gap=battle.gap,
            marks=sorted(battle.marks - {Mark.HOVE_DOWN}),
            her_order=fight.her_order if order in OPTIONAL else None,
            rounds=(*fight.rounds, played),
            won=battle.won,
            lost=battle.lost,
            repairs=battle.repairs,
            ending=battle.ending,
        )
        lines = [line for thrown in luck.rolls for line in thrown.lines]
        lines += map(_explain, battle.harms)
        when = "" if order in OPTIONAL else f", round {battle.round}"
        campaign = campaign.logged(f"The {prize.name}{when}. {order}: {played.in_full}", lines)
        if order is Order.REPAIR and fight.repairs:
            slot = [lot.name for lot in ship.hold].index(NAVAL_STORES)
            campaign = empty_slot(campaign, ship.id, slot)
        for harm in battle.harms:
            campaign = campaign if harm.on_her else self._suffer(campaign, ship.id, harm)
        return arena.after_round(campaign, key, self.command, luck.first, self.dice)

    def _suffer(self, campaign: Campaign, ship_id: str, harm: Harm) -> Campaign:
        if harm.location is Location.CREW:
            return self.arena.hurt_hands(campaign, self.prize_id, harm.points, self.dice)
        if harm.location is Location.CARGO:
            return self.arena.lose_a_slot(campaign, ship_id, self.dice)
        return campaign.with_ship(campaign.ship(ship_id).damaged(harm.location, harm.points))


def _explain(harm: Harm) -> Line:
    return Line(
        label=f"{'Her' if harm.on_her else 'Our'} {harm.location.lower()}",
        amount=signed(-harm.points),
        source=Source.HOUSE,
        secret=harm.on_her,
        topic=Topic.GUNS,
    )
