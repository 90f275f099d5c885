"""The GM's say over the navy: sending a warship, and changing, moving or dismissing her."""

from collections.abc import Collection, Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.geo import Point
from quarterdeck_rules.chart.ports import Port, PortKind
from quarterdeck_rules.core.model import RuleError, find, next_id
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.shared.navy.hunt import Hunt, navy_rules, with_hunter, with_navy
from quarterdeck_rules.shared.waters import waters
from quarterdeck_rules.ship.fight.enemy import launch_warship
from quarterdeck_rules.ship.navy import Duty, Hunter
from quarterdeck_rules.ship.navy_services import services
from quarterdeck_rules.ship.ship import Ship
from quarterdeck_rules.ship.tables import Location


def stations(campaign: Campaign, near: Point | None) -> list[Port]:
    """Lists the naval stations, nearest first. On a sea that has none, any port will do."""
    sea = waters(campaign)
    ports = [port for port in sea.ports if port.kind is PortKind.NAVAL] or list(sea.ports)
    return sorted(ports, key=lambda port: sea.miles(port.at, near)) if near else ports


def station_for(campaign: Campaign, flag: str, near: Point | None) -> Port | None:
    """Finds the nearest station of that flag, or failing one, of any."""
    ports, service = stations(campaign, near), services().get(flag)
    own = [port for port in ports if service and port.nation == service.nation]
    return next(iter(own or ports), None)


def position(campaign: Campaign, hunter: Hunter) -> Point | None:
    """Says where she is. None if she has yet to be put on this sea, and it gives her no port."""
    if hunter.at and waters(campaign).bounds.holds(hunter.at):
        return hunter.at
    station = station_for(campaign, hunter.figures.flag, campaign.chart.at)
    return station.at if station and campaign.chart.at else None


def ship_of(hunter: Hunter, key: str = "") -> Ship:
    ship = launch_warship(key or hunter.id, hunter.name, hunter.figures).changed(origin=hunter.id)
    return ship.damaged(Location.HULL, hunter.hull_damage).damaged(
        Location.SAILS, hunter.sails_damage
    )


def nearest_class(campaign: Campaign, hunt: Hunt) -> str:
    """Names the first class of warship that the nearest station's nation keeps."""
    classes = hunt.arena.rules(campaign).warships
    for port in stations(campaign, campaign.chart.at):
        for name, figures in classes.items():
            if (service := services().get(figures.flag)) and service.nation == port.nation:
                return name
    return next(iter(classes))


def fit_out(campaign: Campaign, hunt: Hunt, class_name: str = "", *, here: bool = False) -> Hunter:
    """Makes up a warship, ready to be sent to our last deed, or with `here` to where we are."""
    figures = hunt.arena.rules(campaign).warships[class_name or nearest_class(campaign, hunt)]
    service = services().get(figures.flag) or next(iter(services().values()))
    hunters, prizes = campaign.navy.hunters, hunt.arena.flow.prizes(campaign)
    taken = {
        *(h.name for h in hunters),
        *(s.name for s in campaign.ships),
        *(p.name for p in prizes),
    }
    bound = campaign.chart.at if here else _last_known(campaign, hunt)
    station = station_for(campaign, figures.flag, bound) if bound else None
    return Hunter(
        id=next_id("warship", hunters),
        name=_unused(service.ships, taken),
        captain=_unused(service.captains, {each.captain for each in hunters}),
        figures=figures,
        since=campaign.date,
        heard=campaign.date,
        at=station.at if station else None,
        bound=bound,
    )


def _unused(names: Sequence[str], taken: Collection[str]) -> str:
    return next((name for name in names if name not in taken), names[len(taken) % len(names)])


def _last_known(campaign: Campaign, hunt: Hunt) -> Point | None:
    """Where the latest deed was done. With none that is fresh, she has been told where we are."""
    stale = navy_rules(campaign).navy.gives_up
    fresh = [date for date in hunt.deeds(campaign) if 0 <= (campaign.date - date).days < stale]
    return (campaign.chart.at_on(max(fresh)) if fresh else None) or campaign.chart.at


def summary(campaign: Campaign, hunter: Hunter) -> str:
    """Words her for a proposal: "the Diamond, 24 guns, from Port Royal"."""
    port = waters(campaign).port_at(hunter.at) if hunter.at else None
    whence = f", from {port.name}" if port else ""
    return f"the {hunter.name}, {counted(hunter.figures.guns, 'gun')}{whence}"


def send(campaign: Campaign, hunter: Hunter) -> Campaign:
    hunter = _seaworthy(campaign, hunter.changed(id=next_id("warship", campaign.navy.hunters)))
    text = f"The navy sends {summary(campaign, hunter)}."
    return with_hunter(campaign, hunter).logged(text, secret=True)


def edit(campaign: Campaign, hunt: Hunt, hunter_id: str, /, **changes: object) -> Campaign:
    hunter = _free(campaign, hunt, hunter_id)
    if fights := hunt.fights(campaign, hunter):
        hunter = hunter.changed(last_fight=fights[-1].id)
    # Her passage is worked out again, since her place or her Speed may have changed.
    return with_hunter(campaign, _seaworthy(campaign, hunter.changed(**changes, way=())))


def move(campaign: Campaign, hunt: Hunt, hunter_id: str, to: Point) -> Campaign:
    """Sets her down somewhere else. If she was cruising, she now cruises there."""
    cruising = hunt.hunter(campaign, hunter_id).duty is Duty.CRUISING
    return edit(campaign, hunt, hunter_id, at=to, **({"bound": to} if cruising else {}))


def direct(campaign: Campaign, hunt: Hunt, hunter_id: str, to: Point) -> Campaign:
    """Gives her news of the GM's own, true or false."""
    waters(campaign).require_afloat(to, campaign.date)
    return edit(
        campaign, hunt, hunter_id, duty=Duty.FOLLOWING, bound=to, lead=None, heard=campaign.date
    )


def dismiss(campaign: Campaign, hunt: Hunt, hunter_id: str) -> Campaign:
    hunter = _free(campaign, hunt, hunter_id)
    return retire(campaign, hunter, f"The {hunter.name} is called off.")


def retire(campaign: Campaign, hunter: Hunter, why: str) -> Campaign:
    return with_hunter(campaign, hunter.changed(duty=Duty.GONE, way=())).logged(why, secret=True)


def take_back_hunters(campaign: Campaign, hunt: Hunt, origin: str) -> Campaign:
    """Unsends those that a reopened step sent, unless they have fought us since."""
    hunters = campaign.navy.hunters
    kept = [each for each in hunters if each.origin != origin or hunt.fights(campaign, each)]
    return with_navy(campaign, hunters=kept)


def _free(campaign: Campaign, hunt: Hunt, hunter_id: str) -> Hunter:
    if hunt.action(campaign, find(campaign.navy.hunters, hunter_id)):
        name = hunt.hunter(campaign, hunter_id).name
        raise RuleError(f"The {name} is fighting us. Change her, or end the fight, on Prizes.")
    return hunt.hunter(campaign, hunter_id)


def _seaworthy(campaign: Campaign, hunter: Hunter) -> Hunter:
    if not ship_of(hunter).left(Location.HULL):
        raise RuleError(f"With no Hull the {hunter.name} would sink. Dismiss her instead.")
    if hunter.at and waters(campaign).bounds.holds(hunter.at):
        waters(campaign).require_afloat(hunter.at, campaign.date)
    return hunter
