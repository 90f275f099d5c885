"""What the Company can do where it lies, as the Chart's panel offers it."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.company.voyage import at_sea, bases, in_port
from quarterdeck_desktop.plugin import Errand, Seafaring
from quarterdeck_desktop.screens.days.pass_time import PassTime
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.law.navy import bar_to_asking
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.steps.fence import difficulty_here
from quarterdeck_rules.company.voyage import provisions, recruits, victualling, yard
from quarterdeck_rules.company.voyage.prices import prices_scene
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.voyage.position import is_in_port


def _wait_for_the_yard(parent: QWidget, desk: Desk) -> None:
    PassTime(parent, desk, days=yard.days_in_the_yard(desk.campaign))


def _show_prices(parent: QWidget, desk: Desk) -> None:
    desk.projector.show(prices_scene)


def _unsold(campaign: Campaign) -> Prize | None:
    return next((p for p in campaign.company.prizes if p.next_step is Step.FENCE), None)


def _go_to_the_fence(parent: QWidget, desk: Desk) -> None:
    if prize := _unsold(desk.campaign):
        desk.go(Ref(RefKind.PRIZE, prize.id))


def _errands(campaign: Campaign) -> Iterator[Errand]:
    if provisions.are_counted(campaign):
        left = f"Provisions for {counted(provisions.days_left(campaign), 'day')}"
        if is_in_port(campaign):
            yield Errand(left, "Buy provisions", at_sea.buy_provisions)
        elif not victualling.bar_to_foraging(campaign):
            yield Errand(left, "Land for water", at_sea.forage)
        else:
            yield Errand(left)
    if is_in_port(campaign):
        yield from _in_port(campaign)


def _in_port(campaign: Campaign) -> Iterator[Errand]:
    if prize := _unsold(campaign):
        yield Errand(f"The {prize.name}’s cargo is unsold", "Sell the cargo", _go_to_the_fence)
    fence = difficulty_here(campaign)
    yield Errand(f"Selling here: {fence} check", "Show prices", _show_prices)
    costs = (yard.repair_cost(campaign, yard.to_order(campaign, ship)) for ship in campaign.fleet)
    if any(any(yard.to_order(campaign, ship).values()) for ship in campaign.fleet):
        yield Errand(f"Damage: {in_pieces(sum(costs))} to mend", "Repair", in_port.repair)
    if days := yard.days_in_the_yard(campaign):
        yield Errand(f"Repairs need {counted(days, 'day')}", "Wait for them", _wait_for_the_yard)
    berths = sum(ship.berths for ship in campaign.fleet)
    bar = recruits.bar_to_recruiting(campaign)
    aboard = f"{provisions.mouths(campaign)} aboard, in {berths} berths"
    yield Errand(bar or aboard, "Recruit", None if bar else in_port.recruit)
    if not bar_to_asking(campaign):
        yield Errand("The waterfront", bases.ASK_AFTER_THE_NAVY, bases.ask_after_the_navy)
    yield Errand(
        f"We have {counted(len(campaign.fleet), 'ship')}", "Buy a ship", in_port.buy_a_ship
    )
    if len(campaign.fleet) > 1:
        yield Errand("A ship is fenced like cargo", "Sell a ship", in_port.sell_a_ship)


SEAFARING = Seafaring(
    errands=_errands,
    ride_out_gale=at_sea.ride_out_gale,
    vote=at_sea.vote_on_the_course,
    bases=bases.Bases,
)
