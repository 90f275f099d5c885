"""Searching her, and getting her Plunder home: in her own hold, or in ours."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from quarterdeck_rules.account.black_red import Result, Roll
from quarterdeck_rules.account.books import enter_plunder, in_booty
from quarterdeck_rules.account.cash_out import booty_of, explain_booty_roll
from quarterdeck_rules.account.losses import Losses
from quarterdeck_rules.account.plunder import plunder_of, transhipment
from quarterdeck_rules.account.prize import Prize, Search, Step
from quarterdeck_rules.account.steps.flow import pending, settle
from quarterdeck_rules.account.tables import tables
from quarterdeck_rules.account.topics import Topic
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.held_aboard import Motion
from quarterdeck_rules.core.ledger import CHEST, OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.ship import fleet
from quarterdeck_rules.ship.ship import Lot, Ship


class Passage(StrEnum):
    ARRIVES = "She comes safely in"
    MUTINY = "Her prize crew makes off with her"
    SEPARATED = "She is separated, and never seen again"


def searchers(campaign: Campaign) -> list[Person]:
    """Who could search her: player characters first, and then the likeliest to find something."""

    def promise(person: Person) -> tuple[bool, int]:
        charm = max(map(person.skill, tables().charm_skills))
        return person.player, person.skill("Awareness") + charm

    return sorted(campaign.named_at_liberty, key=promise, reverse=True)


def searched(prize: Prize, awareness: Result, charm: Result, charm_skill: str) -> Prize:
    found = Search(awareness=awareness.grade, charm=charm.grade, charm_skill=charm_skill)
    return prize.changed(search=found)


def search(
    campaign: Campaign, prize_id: str, awareness: Result, charm: Result, charm_skill: str
) -> Campaign:
    prize = searched(pending(campaign, prize_id, Step.SEARCH), awareness, charm, charm_skill)
    plunder = plunder_of(prize)
    campaign = settle(campaign, prize, Step.SEARCH, f"{plunder.total} Plunder", plunder.lines)
    text = f"The {prize.name} is searched, and holds {plunder.total} Plunder."
    return campaign.logged(text, [*awareness.lines, *charm.lines, *plunder.lines])


def bar_to_prize_crew(campaign: Campaign, prize: Prize) -> str:
    """Why no prize crew can be sent, or nothing if one can."""
    if prize.motion is Motion.RETURN:
        return "She has been handed back, with the people aboard her."
    need, sailors = prize.ship.skeleton_crew, fleet.muster(campaign, campaign.flagship).sailors
    return f"It takes {need} sailors to sail her, and we have {sailors}." if sailors < need else ""


def send_prize_crew(campaign: Campaign, prize_id: str, sailors: int) -> Campaign:
    """Put sailors aboard her. Her Plunder is ours only when she comes in."""
    prize = pending(campaign, prize_id, Step.HAUL)
    if bar := bar_to_prize_crew(campaign, prize):
        raise RuleError(bar)
    if sailors < (need := prize.ship.skeleton_crew):
        raise RuleError(f"It takes {need} sailors to sail her.")
    summary, plunder = f"A prize crew of {sailors}", plunder_of(prize)
    campaign = settle(campaign, prize.changed(crew_sent=sailors), Step.HAUL, summary, plunder.lines)
    campaign = fleet.add_ship(campaign, prize.battered.changed(origin=prize.origin(Step.HAUL)))
    campaign = fleet.lend_crew(campaign, campaign.ships[-1].id, sailors)
    return campaign.logged(f"{summary} takes over the {prize.name}.", plunder.lines)


def tranship(campaign: Campaign, prize_id: str, roll: Roll | None) -> Campaign:
    """Move her cargo to our hold. The roll is wanted only if some Plunder is left behind."""
    prize = pending(campaign, prize_id, Step.HAUL)
    move, origin = transhipment(campaign, prize), prize.origin(Step.HAUL)
    total, lines, besides = move.carried.total, list(move.carried.lines), ""
    if move.left_behind:
        if not roll:
            raise RuleError("Some of her Plunder will not fit, so make a Booty roll for the chest.")
        booty = booty_of(campaign, roll)
        campaign = campaign.paid(OUTSIDE, CHEST, booty, f"Seized from the {prize.name}", origin)
        lines.append(Line(label="Not carried", amount=str(move.left_behind)))
        lines.append(explain_booty_roll(campaign).changed(label=str(roll), amount=in_booty(booty)))
        besides = f", and {in_booty(booty)} goes into the chest"
    for _ in range(move.slots):
        campaign = fleet.stow(campaign, campaign.flagship.id, Lot(name=prize.cargo, origin=origin))
    campaign = enter_plunder(campaign, total, f"{prize.cargo} from the {prize.name}", origin)
    campaign = settle(campaign, prize, Step.HAUL, f"{total} Plunder transhipped", lines)
    return campaign.logged(f"{total} Plunder is taken out of the {prize.name}{besides}.", lines)


def ship_made_of(campaign: Campaign, prize: Prize) -> Ship | None:
    return next((s for s in campaign.ships if s.origin == prize.origin(Step.HAUL)), None)


def end_passage(
    campaign: Campaign, prize_id: str, passage: Passage, rolls: Sequence[Line] = ()
) -> Campaign:
    """Bring her in or lose her. What becomes of her prize crew is proposed apart."""
    prize = pending(campaign, prize_id, Step.PASSAGE)
    if not (ship := ship_made_of(campaign, prize)):
        raise RuleError(f"No prize crew has been sent. That is decided at the {Step.HAUL} step.")
    source = Source.HOUSE if rolls else Source.YOURS
    plunder, lines = (
        plunder_of(prize),
        [*rolls, Line(label=passage, source=source, topic=Topic.HAUL)],
    )
    if passage is Passage.ARRIVES:
        memo, summary = f"{prize.cargo} from the {prize.name}", f"{plunder.total} Plunder home"
        campaign = enter_plunder(campaign, plunder.total, memo, prize.origin(Step.PASSAGE))
        text, lines = f"comes in with {plunder.total} Plunder", [*lines, *plunder.lines]
    else:
        if ship.ours:
            campaign = fleet.give_up_ship(campaign, ship.id)
        summary = "Lost to mutiny" if passage is Passage.MUTINY else "Lost at sea"
        text = f"is {summary.lower()}, with {plunder.total} Plunder"
    campaign = settle(
        campaign, prize.changed(came_in=passage is Passage.ARRIVES), Step.PASSAGE, summary, lines
    )
    return campaign.logged(f"The {prize.name} {text}.", lines)


def propose_for_prize_crew(
    campaign: Campaign, prize: Prize, passage: Passage
) -> list[Proposal[Campaign]]:
    ship = ship_made_of(campaign, prize)
    if not ship or not ship.prize_crew:
        return []
    if passage is Passage.ARRIVES:
        text = f"Her {counted(ship.prize_crew, 'sailor')} rejoin the {campaign.flagship.name}"
        rejoin = partial(fleet.lend_crew, ship_id=ship.id, sailors=0)
        return [Proposal(text, Source.HOUSE, rejoin, topic=Topic.HAUL)]
    gone = Losses.among(
        (person for person in campaign.at_liberty if person.sailor), ship.prize_crew
    )

    def go(campaign: Campaign) -> Campaign:
        campaign = gone.befall(campaign, Standing.GONE, prize.origin(Step.PASSAGE))
        return campaign.logged(f"Gone with the {prize.name}: {gone}.")

    text = f"Gone with her: {gone}"
    return [Proposal(text, Source.HOUSE, go, topic=Topic.HAUL)] if gone.count else []
