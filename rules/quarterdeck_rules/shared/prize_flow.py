"""Playing a prize's steps in order, and taking them back, in any game that has prizes."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY
from typing import Generic, TypeVar

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.held_aboard import NONE_HELD, HeldAboard, Speaker
from quarterdeck_rules.core.model import RuleError, find, put
from quarterdeck_rules.core.people import Standing
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.player_view import NewsScene, Row
from quarterdeck_rules.ship.prize import AnyPrize, BaseSettled, S

P = TypeVar("P", bound=AnyPrize)


class Flow(Record, Generic[P, S]):
    """One game's prizes, of type P, and their steps, which are played in the order of S."""

    _: KW_ONLY
    prizes: Callable[[Campaign], tuple[P, ...]]
    held_aboard: Callable[[Campaign], HeldAboard]
    record: type[BaseSettled[S]]
    finish: Callable[[Campaign, P, S], Campaign]
    """Stores a prize whose step has just been settled, with whatever the game adds to that."""
    capture: S
    """The step at which she is taken."""
    people: S
    """The step that decides on the people held aboard."""
    people_first: str
    """The refusal of any later step while they are waiting."""
    results: Mapping[S, Mapping[str, object]]
    """The fields of the prize that each step fills in, with their values before it."""

    def prize(self, campaign: Campaign, prize_id: str) -> P:
        return find(self.prizes(campaign), prize_id)

    def store(self, campaign: Campaign, prize: P) -> Campaign:
        return campaign.with_game(prizes=put(self.prizes(campaign), prize))

    def amend(self, campaign: Campaign, prize_id: str, /, **changes: object) -> Campaign:
        return self.store(campaign, self.prize(campaign, prize_id).changed(**changes))

    def captures(self, campaign: Campaign) -> list[datetime.date]:
        """Lists the day on which each prize was taken."""
        taken = (prize.outcome(self.capture) for prize in self.prizes(campaign) if not prize.lost)
        return [capture.date for capture in taken if capture]

    def has_people(self, campaign: Campaign) -> bool:
        """Whether this campaign's prizes may hold people at all."""
        return self.held_aboard(campaign) is not HeldAboard.ABSENT

    def people_held(self, campaign: Campaign, prize: P) -> int:
        return prize.held_aboard if self.has_people(campaign) else 0

    def speaker(self, campaign: Campaign, prize: P) -> Speaker | None:
        """The one of them who is heard, if they are played as scenes."""
        heard = prize.held_aboard and self.held_aboard(campaign) is HeldAboard.SCENES
        return prize.speaker if heard else None

    def speaker_scene(self, campaign: Campaign, prize: P) -> NewsScene | None:
        """Shows the one who speaks for the people held aboard, until their fate is decided."""
        if prize.next_step is not self.people or not (who := self.speaker(campaign, prize)):
            return None
        told = (Row("Speaks", who.language), Row("Skill", who.skill), Row("Means to", who.aim))
        held = counted(prize.held_aboard, "person", "people")
        occasion = f"For the {held} held aboard the {prize.name}"
        return NewsScene(occasion, f"{who.name} speaks", tuple(r for r in told if r.value), "")

    def steps_played(self, campaign: Campaign, prize: P) -> list[S]:
        return [s for s in prize.steps if s is not self.people or self.has_people(campaign)]

    def pending(self, campaign: Campaign, prize_id: str, step: S) -> P:
        """The prize, if this step of it is still to be played. This is what stops paying twice."""
        if (prize := self.prize(campaign, prize_id)).lost:
            raise RuleError(f"The {prize.name} was never taken.")
        if prize.outcome(step):
            raise RuleError(f"{step} has been played. Reopen it to make a change.")
        return prize

    def played(self, campaign: Campaign, prize_id: str, step: S) -> P:
        """The prize, if this step of it has been played."""
        if not (prize := self.prize(campaign, prize_id)).outcome(step):
            raise RuleError(f"{step} has not been played yet.")
        return prize

    def settle(
        self, campaign: Campaign, prize: P, step: S, summary: str, lines: Iterable[Line] = ()
    ) -> Campaign:
        outcome = self.record(step=step, date=campaign.date, summary=summary, lines=tuple(lines))
        return self._advance(campaign, prize, outcome)

    def skip(self, campaign: Campaign, prize_id: str, step: S) -> Campaign:
        prize = self.pending(campaign, prize_id, step)
        return self._advance(campaign, prize, self.record.passed_over(step, campaign.date))

    def take_back(
        self, campaign: Campaign, prize: P, step: S, standing: Standing = Standing.STRUCK
    ) -> Campaign:
        """Open a step again, strike its payments, and give the people it marked that standing."""
        origin = prize.origin(step)
        campaign = campaign.changed(
            people=[
                person.changed(standing=standing, origin="") if person.origin == origin else person
                for person in campaign.people
            ],
            ledger=[movement for movement in campaign.ledger if movement.origin != origin],
        )
        left = [settled for settled in prize.settled if settled.step is not step]
        prize = prize.changed(settled=left, lost=False, **self.results.get(step, {}))
        return self.store(campaign, prize)

    def _advance(self, campaign: Campaign, prize: P, outcome: BaseSettled[S]) -> Campaign:
        """Record a step as done, and any that the GM has passed over as skipped.

        The people aboard are never passed over. With nobody held, their step is done at capture.
        """
        step, record = outcome.step, self.record
        order = list(type(step))
        earlier = order[: order.index(step)]
        done = {settled.step: settled for settled in (*prize.settled, outcome)}
        if self.capture in (*earlier, step) and not prize.lost and self.people not in done:
            if not self.people_held(campaign, prize):
                done[self.people] = record(step=self.people, date=campaign.date, summary=NONE_HELD)
            elif step is not self.capture:
                raise RuleError(self.people_first)
        for each in earlier:
            done.setdefault(each, record.passed_over(each, campaign.date))
        settled = [done[each] for each in order if each in done]
        return self.finish(campaign, prize.changed(settled=settled), step)
