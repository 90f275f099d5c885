"""Who may duel, and what they carry from one duel to the next."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.people import CAPTAIN, Person, Standing
from quarterdeck_rules.duel.duellist import Duellist, Station
from quarterdeck_rules.duel.table import RANKS
from quarterdeck_rules.duel.topics import Topic
from quarterdeck_rules.duel.wording import condition
from quarterdeck_rules.shared.roster import edit_person

UNTIL_SLEEP = "duel, until sleep"
"""The origin of an injury that sleep takes off the sheet again."""
_ABOARD = (Standing.CREW, Standing.PASSENGER)
_ON_A_SHEET = ("Duelling", "Dueling")
_STATIONS = {CAPTAIN: Station.CAPTAIN, "Lieutenant": Station.LIEUTENANT, "Noble": Station.NOBLE}


def with_duels(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.changed(duels=campaign.duels.changed(**changes))


def stranger(campaign: Campaign, name: str) -> Duellist:
    usual = campaign.rules.duels.usual_check
    return Duellist(name=name, luck=usual, morale=usual, mutiny=usual)


def duellist_of(campaign: Campaign, person: Person) -> Duellist:
    """Gives a person as a duellist.

    Rising to a station brings its rank, and leaving it takes nothing away. Duelling on their
    sheet is their rank, unless a higher one has been entered for a duel since.
    """
    known = next((each for each in campaign.duels.known if each.person == person.id), None)
    rated = min(max(map(person.skill, _ON_A_SHEET)), RANKS[-1])
    met_before = known is not None
    known = known or stranger(campaign, person.name).changed(station=Station.OTHER, rank=0)
    if known.station is Station.OTHER:
        offices = (station for office, station in _STATIONS.items() if person.holds(office))
        station = next(offices, Station.OTHER)
        known = known.changed(station=station, rank=max(known.rank, station.first_rank))
    if rated:
        known = known.changed(rank=max(known.rank, rated) if met_before else rated)
    return known.changed(name=person.name, person=person.id)


def duellist_from_page(campaign: Campaign, page_id: str) -> Duellist:
    """Gives a person of the notebook as a stranger, with whatever they carry from earlier duels."""
    person = campaign.page(page_id).as_person()
    new = stranger(campaign, person.name)
    known = next((each for each in campaign.duels.known if each.key == new.key), new)
    return known.changed(rank=max(known.rank, min(max(map(person.skill, _ON_A_SHEET)), RANKS[-1])))


def candidates(campaign: Campaign) -> list[Duellist]:
    """Everyone aboard who has a name, then the strangers met before."""
    aboard = (p for p in campaign.people if p.standing in _ABOARD)
    strangers = (each for each in campaign.duels.known if not each.person)
    return [*(duellist_of(campaign, person) for person in aboard if person.name), *strangers]


def objection(duellist: Duellist) -> str:
    """Why they cannot duel, if they cannot."""
    if duellist.fate:
        return f"{duellist.name} is out of the fight until after four hours’ sleep."
    if duellist.rank:
        return ""
    why = "only captains, lieutenants and nobles begin with one"
    if duellist.station is Station.TRADER:
        why = "a merchant captain who takes +1 trading gives it up"
    return f"{duellist.name} has no duelling rank: {why}. They fight by ordinary sword or musket."


def remember(campaign: Campaign, duellist: Duellist) -> Campaign:
    known = {each.key: each for each in campaign.duels.known} | {duellist.key: duellist}
    return with_duels(campaign, known=tuple(known.values()))


def forget(campaign: Campaign, duellist: Duellist) -> Campaign:
    known = tuple(each for each in campaign.duels.known if each.key != duellist.key)
    return with_duels(campaign, known=known)


def sleepers(campaign: Campaign) -> Iterator[Proposal[Campaign]]:
    """Those whom four hours of unbroken sleep would do some good."""
    current = campaign.duels.current
    fighting = {each.key for each in current.duellists} if current else set()
    for duellist in campaign.duels.known:
        if duellist.person:
            if (person := campaign.person(duellist.person)).standing not in _ABOARD:
                continue
            duellist = duellist.changed(name=person.title)
        weary = duellist.keeping(lambda mark: mark.effect.lasts == "combat")
        if duellist.key not in fighting and (weary.marks or _has_hurts(campaign, duellist)):
            ails = condition(weary) if weary.marks else "Hurts on the sheet"
            yield Proposal(
                f"{duellist.name}. {ails}.", Source.BOOK, partial(_sleep, duellist), topic=Topic.END
            )


def _has_hurts(campaign: Campaign, duellist: Duellist) -> bool:
    injuries = campaign.person(duellist.person).injuries if duellist.person else ()
    return any(injury.origin == UNTIL_SLEEP for injury in injuries)


def _sleep(duellist: Duellist, campaign: Campaign) -> Campaign:
    campaign = remember(campaign, duellist.keeping(lambda mark: mark.effect.lasts == "permanent"))
    if duellist.person:
        injuries = campaign.person(duellist.person).injuries
        lasting = tuple(injury for injury in injuries if injury.origin != UNTIL_SLEEP)
        campaign = edit_person(campaign, duellist.person, injuries=lasting)
    return campaign.logged(f"{duellist.name} sleeps off the duel.")
