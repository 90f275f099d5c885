"""What a duel leaves behind in the main game: wounds, injury pay, a death, a new captain."""

from collections.abc import Callable, Iterator
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.calendar.passage import Passage
from quarterdeck_rules.company.casualties import fates, suffer
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.company.politics.command import depose, install
from quarterdeck_rules.company.prize import DEAD, Casualty
from quarterdeck_rules.company.state import Company
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN, HAND, Injury, Person, Standing
from quarterdeck_rules.core.words import counted, sentence_case
from quarterdeck_rules.duel.duellist import Duellist
from quarterdeck_rules.duel.effects import Wound, outlasts_a_duel
from quarterdeck_rules.duel.known import UNTIL_SLEEP, forget, remember, sleepers, with_duels
from quarterdeck_rules.duel.running import under_way
from quarterdeck_rules.duel.state import Duel
from quarterdeck_rules.duel.wording import WOUNDS, condition, lasting, outcome
from quarterdeck_rules.shared.roster import appoint, edit_person, set_standing, sign_on
from quarterdeck_rules.squad.state import Squad

Proposals = Iterator[Proposal[Campaign]]

# What articles may call the loss of a hand, the closest first.
_A_HAND = ("hand", "limb", "arm")


def consequences(campaign: Campaign) -> Proposals:
    duel = under_way(campaign)
    for duellist in duel.duellists:
        if duellist.fate == "dead":
            yield Proposal(f"{duellist.name} dies.", Source.BOOK, partial(_die, duellist))
            continue
        carried = _afterward(duellist)
        if carried.marks != _before(campaign, duellist).marks:
            text = f"{duellist.name} carries this away. {condition(carried)}."
            yield Proposal(text, Source.BOOK, partial(_carry, carried))
        if duellist.person:
            yield from _wounds(campaign, duellist)
            yield from _disgrace(campaign, duellist)
    if duel.incumbent is not None:
        yield from _command(campaign, duel, duel.incumbent)


def settle(campaign: Campaign, carry_out: Callable[[Campaign], Campaign]) -> Campaign:
    """Close the duel, with those of its consequences that the GM has left ticked."""
    duel = under_way(campaign)
    if not duel.finished:
        raise RuleError("The duel is not over yet.")
    for duellist in duel.duellists:
        marks = _before(campaign, duellist).marks
        campaign = remember(campaign, _afterward(duellist).changed(marks=marks))
    text = f"{duel.title}, after {counted(len(duel.rounds), 'round', 'rounds')}. {outcome(duel)}"
    return carry_out(with_duels(campaign, current=None).logged(text, _account(duel)))


def _before(campaign: Campaign, duellist: Duellist) -> Duellist:
    known = (each for each in campaign.duels.known if each.key == duellist.key)
    return next(known, duellist.changed(marks=()))


def _newly(campaign: Campaign, duellist: Duellist) -> Duellist:
    """With only the marks of this duel, though an earlier one may have left the same."""
    marks = list(duellist.marks)
    for old in _before(campaign, duellist).marks:
        if old in marks:
            marks.remove(old)
    return duellist.changed(marks=marks)


def _afterward(duellist: Duellist) -> Duellist:
    return duellist.keeping(lambda mark: outlasts_a_duel(mark.effect)).changed(rounds_lost=0)


def _account(duel: Duel) -> Iterator[Line]:
    """The sums would give away a stranger's figures."""
    secret = not all(duellist.person for duellist in duel.duellists)
    for number in range(len(duel.rounds) + 1):
        if number:
            played = duel.rounds[number - 1]
            label = f"{number}. {played.text}"
            yield Line(label=label, amount=played.sum, source=played.source, secret=secret)
        for beat in duel.beats:
            if beat.round == number:
                hidden = secret or beat.secret
                yield Line(label=beat.text, amount=beat.roll, source=beat.source, secret=hidden)


def _carry(duellist: Duellist, campaign: Campaign) -> Campaign:
    return remember(campaign, duellist)


def _die(duellist: Duellist, campaign: Campaign) -> Campaign:
    campaign = forget(campaign, duellist)
    if not duellist.person:
        return campaign.logged(f"Dead: {duellist.name}.")
    if isinstance(campaign.game, Company):
        pay = fates(campaign)[DEAD]
        fallen = Casualty(person=duellist.person, name=duellist.name, fate=DEAD, pay=pay)
        return suffer(campaign, fallen)[0]
    return set_standing(campaign, duellist.person, Standing.DEAD)


def _wounds(campaign: Campaign, duellist: Duellist) -> Proposals:
    fresh = filter(outlasts_a_duel, _newly(campaign, duellist).wounds)
    for wound in {(wound.site, wound.lasts): wound for wound in fresh}.values():
        text = f"On {duellist.name}’s sheet: {WOUNDS[wound.site]}, {lasting(wound.lasts)}."
        record = partial(_record, duellist.person, wound)
        yield Proposal(text, Source.BOOK, record, ticked=wound.site != "minor")
        if wound.site == "hand lost" and isinstance(campaign.game, Company):
            yield from _injury_pay(campaign, duellist)


def _record(person_id: str, wound: Wound, campaign: Campaign) -> Campaign:
    injury = Injury(
        name=sentence_case(WOUNDS[wound.site].removeprefix("a ")),
        date=campaign.date,
        origin=UNTIL_SLEEP if wound.lasts == "combat" else "",
    )
    return edit_person(campaign, person_id, injuries=(*campaign.person(person_id).injuries, injury))


def _injury_pay(campaign: Campaign, duellist: Duellist) -> Proposals:
    scale = fates(campaign)
    named = (fate for word in _A_HAND for fate in scale if word in fate.lower().split())
    fate = next((fate for fate in named if scale[fate]), None)
    if fate and campaign.person(duellist.person).standing is Standing.CREW:
        hurt = Casualty(person=duellist.person, name=duellist.name, fate=fate, pay=scale[fate])
        owed = f"{in_pieces(hurt.pay)}, as the articles give for “{fate}”"
        yield Proposal(f"Injury pay for {hurt.name}: {owed}.", Source.HOUSE, partial(_owe, hurt))


def _owe(hurt: Casualty, campaign: Campaign) -> Campaign:
    """Only the claim: the wound itself has a tick of its own."""
    injuries = campaign.person(hurt.person).injuries
    return edit_person(suffer(campaign, hurt)[0], hurt.person, injuries=injuries)


def _disgrace(campaign: Campaign, duellist: Duellist) -> Proposals:
    person = campaign.person(duellist.person)
    newly = _newly(campaign, duellist).plights
    if "deposed" in newly and _in_office(campaign, person.id):
        text = f"{person.name} is deposed as {person.office.lower()}, and becomes a hand."
        yield Proposal(text, Source.BOOK, partial(_put_out, person.id))
    if newly & {"fled", "overboard", "removed"}:
        yield Proposal(
            f"{person.name} does not come back, and leaves the crew.",
            Source.HOUSE,
            lambda before: set_standing(before, person.id, Standing.GONE),
            ticked=False,
        )


def _has_offices(campaign: Campaign) -> bool:
    """Freeport Squad has a party of equals, who pick a captain for each sea battle."""
    return not isinstance(campaign.game, Squad)


def _in_office(campaign: Campaign, person_id: str) -> bool:
    person = campaign.person(person_id)
    return _has_offices(campaign) and person.is_officer and person.standing is Standing.CREW


def _put_out(person_id: str, campaign: Campaign) -> Campaign:
    """One who bolts from a challenge is put out on two counts, but only once."""
    if not _in_office(campaign, person_id):
        return campaign
    if isinstance(campaign.game, Company):
        return depose(campaign, person_id)
    return appoint(campaign, person_id, HAND)


def _command(campaign: Campaign, duel: Duel, incumbent: int) -> Proposals:
    seat = incumbent if duel.winner is None else duel.winner
    leader, rival = duel.duellists[seat], duel.duellists[1 - seat]
    if leader.fate == "dead":
        return
    captains = [p for p in campaign.named_crew if p.holds(CAPTAIN)]
    ousted = next((p for p in captains if p.id == rival.person), None)
    # Between two of our own it can only be our command that is at stake.
    ours = _has_offices(campaign) and (ousted or (leader.person and (rival.person or not captains)))
    if not ours or any(captain.id == leader.person for captain in captains):
        text = f"{leader.name} {'keeps' if seat == incumbent else 'takes'} command."
        yield Proposal(text, Source.HOUSE, lambda before: before.logged(text))
        return
    ousted = ousted or next(iter(captains), None)
    text = f"{leader.name} {'' if leader.person else 'joins the crew and '}becomes captain"
    text += f" in place of {ousted.name}." if ousted else "."
    yield Proposal(text, Source.HOUSE, partial(_take_command, leader, ousted))


def _take_command(leader: Duellist, ousted: Person | None, campaign: Campaign) -> Campaign:
    if ousted:
        campaign = _put_out(ousted.id, campaign)
    if not (person_id := leader.person):
        known = _before(campaign, leader)
        campaign = sign_on(forget(campaign, leader), leader.name, CAPTAIN)
        person_id = campaign.people[-1].id
        campaign = remember(campaign, known.changed(person=person_id))
    elif campaign.person(person_id).standing is Standing.PASSENGER:
        # Whatever they were called as a passenger was no office of ours, to be left vacant.
        campaign = edit_person(campaign, person_id, office=HAND)
        campaign = set_standing(campaign, person_id, Standing.CREW)
    if isinstance(campaign.game, Company):
        return install(campaign, person_id, CAPTAIN)
    return appoint(campaign, person_id, CAPTAIN)


def sleep_it_off(passage: Passage) -> None:
    """When a Company's days pass, everyone has slept."""
    for sleeper in sleepers(passage.campaign):
        if passage.allows(f"sleep {sleeper.text}", f"Sleep mends a duellist: {sleeper.text}"):
            passage.campaign = sleeper.action(passage.campaign)
