"""The motions that do something when they are carried."""

from collections.abc import Callable
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.marooning import maroon
from quarterdeck_rules.company.books import may_have_a_share, owing, vote_debt_share
from quarterdeck_rules.company.politics.breaches import with_politics
from quarterdeck_rules.company.politics.command import election, install, vacancies
from quarterdeck_rules.company.politics.joiners import Joiners, share_motion, waiting_for_a_share
from quarterdeck_rules.company.politics.votes import Motion, Order
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.signing import amend
from quarterdeck_rules.company.steps.flow import let_her_go, skip
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Proposal, Source
from quarterdeck_rules.core.people import Person, Standing
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.shared.roster import edit_person, set_standing

AMEND = "amend"
PARDON = "pardon"
MAROON = "Maroon someone"


def may_be_put_to_the_vote(campaign: Campaign, prize: Prize) -> bool:
    """Whether an attack on her is still to be decided. Nobody votes on a ship unheard of."""
    voted = any(v.carried and v.subject == prize.id for v in campaign.company.politics.votes)
    return prize.revealed and prize.next_step in (Step.INTELLIGENCE, Step.CHASE) and not voted


def attack_motion(prize: Prize) -> Motion:
    give_chase = partial(_give_chase, prize.id)
    let_go = Proposal[Campaign](
        f"The {prize.name} is let go",
        Source.HOUSE,
        partial(let_her_go, prize_id=prize.id),
        ticked=False,
        topic=Topic.VOTES,
    )
    return Motion(
        f"Attack the {prize.name}",
        order=Order(f"We go after the {prize.name}", give_chase, Ref(RefKind.PRIZE, prize.id)),
        if_lost=lambda _: [let_go],
        subject=prize.id,
    )


def ready_motions(campaign: Campaign) -> dict[str, Motion]:
    """Whatever is waiting on a vote, keyed by the id of what it concerns."""
    articles, motions = campaign.company.articles, {}
    if changes := articles.draft.differences(articles.in_force):
        text = f"Amend the articles on {listed(changes).lower()}"
        motions[AMEND] = _motion(text, "The articles are amended", amend)
    for prize in campaign.company.prizes:
        if may_be_put_to_the_vote(campaign, prize):
            motions[prize.id] = attack_motion(prize)
    for joiners, day in waiting_for_a_share(campaign):
        if day <= campaign.date:
            motions[joiners.id] = _motion(
                share_motion(joiners),
                f"Shares begin for {joiners.title}",
                partial(_give_shares, joiners),
            )
    for claim, _ in owing(campaign):
        if not claim.by_share and may_have_a_share(campaign, claim):
            text = f"A share for {campaign.person(claim.person).title} until the injury pay clears"
            by_share = partial(vote_debt_share, claim_id=claim.id, by_share=True)
            motions[claim.id] = _motion(
                text, "It is paid by an extra share at each division", by_share
            )
    if not campaign.company.politics.pardon_voted:
        voted = partial(with_politics, pardon_voted=True)
        motions[PARDON] = _motion("Seek a pardon", "Each may now treat with the governor", voted)
    return motions


def motions_about_a_person(campaign: Campaign) -> dict[str, Callable[[Person], Motion]]:
    """Gives the motions that name a person, by what they are called, with any election first."""
    elections = {election(office): partial(_elect, office) for office in vacancies(campaign)}
    return {
        **elections,
        "Punish someone": _punish,
        "Put someone ashore": _put_ashore,
        MAROON: _maroon,
    }


def _motion(text: str, effect: str, action: Callable[[Campaign], Campaign]) -> Motion:
    return Motion(text, lambda _: [Proposal(effect, Source.BOOK, action, topic=Topic.VOTES)])


def _give_shares(joiners: Joiners, campaign: Campaign) -> Campaign:
    for person in joiners.people:
        campaign = edit_person(campaign, person.id, shares=None)
    return campaign


def _give_chase(prize_id: str, campaign: Campaign) -> Campaign:
    prize = campaign.company.prize(prize_id)
    if prize.next_step is Step.INTELLIGENCE:
        campaign = skip(campaign, prize_id, Step.INTELLIGENCE)
    return campaign.logged(f"The Company goes after the {prize.name}.")


def _elect(office: str, person: Person) -> Motion:
    action = partial(install, person_id=person.id, office=office)
    return _motion(f"Elect {person.name} {office}", f"{person.name} becomes {office}", action)


def _punish(person: Person) -> Motion:
    return Motion(f"Punish {person.name}")


def _put_ashore(person: Person) -> Motion:
    action = partial(set_standing, person_id=person.id, standing=Standing.GONE)
    return _motion(f"Put {person.name} ashore", f"{person.name} leaves the crew", action)


def _maroon(person: Person) -> Motion:
    effect = f"{person.name} is left on a cay, with water, powder, shot and one gun"
    return _motion(f"Maroon {person.name}", effect, partial(maroon, person_id=person.id))
