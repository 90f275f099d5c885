"""What a duel leaves behind in the main game: wounds, injury pay, a death, a new captain."""

from collections.abc import Callable, Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.log import Entry, EntryKind
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN, HAND, Injury, Person, Standing
from quarterdeck_rules.core.words import counted, sentence_case
from quarterdeck_rules.duel.duellist import Duellist
from quarterdeck_rules.duel.effects import Wound, outlasts_a_duel
from quarterdeck_rules.duel.known import UNTIL_SLEEP, forget, remember, with_duels
from quarterdeck_rules.duel.running import under_way
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.duel.topics import Topic
from quarterdeck_rules.duel.wording import WOUNDS, condition, lasting, outcome
from quarterdeck_rules.shared.game import Fates
from quarterdeck_rules.shared.harm import add_injury
from quarterdeck_rules.shared.roster import edit_person, set_standing, sign_on

Proposals = Iterator[Proposal[Campaign]]


def consequences(campaign: Campaign, fates: Fates) -> Proposals:
    """Proposes what the finished duel leaves behind. `fates` are the main game's."""
    duel = under_way(campaign)
    for duellist in duel.duellists:
        if duellist.fate == "dead":
            yield Proposal(
                f"{duellist.name} dies.",
                Source.BOOK,
                partial(_die, fates, duellist),
                topic=Topic.END,
            )
            continue
        carried = _afterward(duellist)
        if carried.marks != _before(campaign, duellist).marks:
            text = f"{duellist.name} carries this away. {condition(carried)}."
            yield Proposal(text, Source.BOOK, partial(_carry, carried), topic=Topic.END)
        if duellist.person:
            yield from _wounds(fates, campaign, duellist)
            yield from _disgrace(fates, campaign, duellist)
    if duel.incumbent is not None:
        yield from _command(fates, campaign, duel, duel.incumbent)


def settle(campaign: Campaign, carry_out: Callable[[Campaign], Campaign]) -> Campaign:
    """Close the duel, with those of its consequences that the GM has left ticked."""
    duel = under_way(campaign)
    if not duel.finished:
        raise RuleError("The duel is not over yet.")
    for duellist in duel.duellists:
        marks = _before(campaign, duellist).marks
        campaign = remember(campaign, _afterward(duellist).changed(marks=marks))
    text = f"{duel.title}, after {counted(len(duel.rounds), 'round', 'rounds')}. {outcome(duel)}"
    return carry_out(with_duels(campaign, current=None).logged(text, _account(duel), notable=True))


def last_settled(campaign: Campaign) -> Entry | None:
    """Finds the log's account of the last duel, by the rules that its working leads to."""
    topics = set(Topic)
    told = (entry for entry in reversed(campaign.log) if entry.kind is EntryKind.NOTABLE)
    return next((e for e in told if any(line.topic in topics for line in e.lines)), None)


def _before(campaign: Campaign, duellist: Duellist) -> Duellist:
    known = (each for each in campaign.duels.known if each.key == duellist.key)
    return next(known, duellist.changed(marks=()))


def _newly(campaign: Campaign, duellist: Duellist) -> Duellist:
    """The duellist with only this duel's marks, though an earlier may have left the same."""
    marks = list(duellist.marks)
    for old in _before(campaign, duellist).marks:
        if old in marks:
            marks.remove(old)
    return duellist.changed(marks=marks)


def _afterward(duellist: Duellist) -> Duellist:
    return duellist.keeping(lambda mark: outlasts_a_duel(mark.effect)).changed(rounds_lost=0)


def _account(duel: Duel) -> Iterator[Line]:
    """The duel round by round, for the log. It is secret if it shows a stranger's figures."""
    secret = not all(duellist.person for duellist in duel.duellists)
    for number in range(len(duel.rounds) + 1):
        if number:
            played = duel.rounds[number - 1]
            label = f"{number}. {played.text}"
            yield Line(
                label=label,
                amount=played.sum,
                source=played.source,
                secret=secret,
                topic=Topic.TABLE,
            )
        for beat in duel.beats:
            if beat.round == number:
                hidden = secret or beat.secret
                yield Line(
                    label=beat.text,
                    amount=beat.roll,
                    source=beat.source,
                    secret=hidden,
                    topic=beat.topic,
                )


def _carry(duellist: Duellist, campaign: Campaign) -> Campaign:
    return remember(campaign, duellist)


def _die(fates: Fates, duellist: Duellist, campaign: Campaign) -> Campaign:
    campaign = forget(campaign, duellist)
    if not duellist.person:
        return campaign.logged(f"Dead: {duellist.name}.")
    return fates.die(campaign, duellist.person)


def _wounds(fates: Fates, campaign: Campaign, duellist: Duellist) -> Proposals:
    fresh = list(filter(outlasts_a_duel, _newly(campaign, duellist).wounds))
    person = campaign.person(duellist.person)
    yield from fates.for_cuts(campaign, person, sum(wound.site != "minor" for wound in fresh))
    for wound in {(wound.site, wound.lasts): wound for wound in fresh}.values():
        text = f"On {duellist.name}’s sheet: a {WOUNDS[wound.site]}, {lasting(wound.lasts)}."
        record = partial(_record, fates, person.id, wound)
        yield Proposal(text, Source.BOOK, record, ticked=wound.site != "minor", topic=Topic.END)
        if wound.site == "hand lost":
            yield from fates.for_a_lost_hand(campaign, person)


def _record(fates: Fates, person_id: str, wound: Wound, campaign: Campaign) -> Campaign:
    name = sentence_case(WOUNDS[wound.site])
    if wound.lasts == "combat":
        injury = Injury(name=name, date=campaign.date, origin=UNTIL_SLEEP)
    else:
        injury = fates.lasting_injury(campaign, name, wound.site == "hand lost")
    return add_injury(campaign, person_id, injury)


def _disgrace(fates: Fates, campaign: Campaign, duellist: Duellist) -> Proposals:
    person = campaign.person(duellist.person)
    newly = _newly(campaign, duellist).plights
    if "deposed" in newly and _in_office(fates, campaign, person.id):
        text = f"{person.name} is deposed as {person.office.lower()}, and becomes a hand."
        yield Proposal(text, Source.BOOK, partial(_put_out, fates, person.id), topic=Topic.END)
    if newly & {"fled", "overboard", "removed"}:
        yield Proposal(
            f"{person.name} does not come back, and leaves the crew.",
            Source.HOUSE,
            lambda before: set_standing(before, person.id, Standing.GONE),
            ticked=False,
            topic=Topic.END,
        )


def _in_office(fates: Fates, campaign: Campaign, person_id: str) -> bool:
    person = campaign.person(person_id)
    return fates.has_offices and person.is_officer and person.standing is Standing.CREW


def _put_out(fates: Fates, person_id: str, campaign: Campaign) -> Campaign:
    """Deposes an officer. One who bolts from a challenge is put out on two counts, but once."""
    if not _in_office(fates, campaign, person_id):
        return campaign
    return fates.depose(campaign, person_id)


def _command(fates: Fates, campaign: Campaign, duel: Duel, incumbent: int) -> Proposals:
    seat = incumbent if duel.winner is None else duel.winner
    leader, rival = duel.duellists[seat], duel.duellists[1 - seat]
    if leader.fate == "dead":
        return
    captains = [p for p in campaign.named_crew if p.holds(CAPTAIN)]
    ousted = next((p for p in captains if p.id == rival.person), None)
    # Between two of our own it can only be our command that is at stake.
    ours = fates.has_offices and (ousted or (leader.person and (rival.person or not captains)))
    if not ours or any(captain.id == leader.person for captain in captains):
        text = f"{leader.name} {'keeps' if seat == incumbent else 'takes'} command."
        yield Proposal(text, Source.HOUSE, lambda before: before.logged(text), topic=Topic.END)
        return
    ousted = ousted or next(iter(captains), None)
    text = f"{leader.name} {'' if leader.person else 'joins the crew and '}becomes captain"
    text += f" in place of {ousted.name}." if ousted else "."
    yield Proposal(
        text, Source.HOUSE, partial(_take_command, fates, leader, ousted), topic=Topic.END
    )


def _take_command(
    fates: Fates, leader: Duellist, ousted: Person | None, campaign: Campaign
) -> Campaign:
    if ousted:
        campaign = _put_out(fates, ousted.id, campaign)
    if not (person_id := leader.person):
        known = _before(campaign, leader)
        campaign = sign_on(forget(campaign, leader), leader.name, CAPTAIN)
        person_id = campaign.people[-1].id
        campaign = remember(campaign, known.changed(person=person_id))
    elif campaign.person(person_id).standing is Standing.PASSENGER:
        # Whatever they were called as a passenger was no office of ours, to be left vacant.
        campaign = edit_person(campaign, person_id, office=HAND)
        campaign = set_standing(campaign, person_id, Standing.CREW)
    return fates.install(campaign, person_id, CAPTAIN)
