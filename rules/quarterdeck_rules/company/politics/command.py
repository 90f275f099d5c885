"""Who commands: Authority, No Confidence, elections, and a broken Company made new."""

from enum import StrEnum
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.checks import difficulty, rollers
from quarterdeck_rules.company.morale import STARTING_MORALE, change_morale, morale, propose_morale
from quarterdeck_rules.company.politics.breaches import with_politics
from quarterdeck_rules.company.politics.records import Hearing
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.signing import sign
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN, HAND, QUARTERMASTER, Person, Standing, same
from quarterdeck_rules.core.words import counted
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.shared.roster import appoint, edit_person, enrol, set_standing

CAUSES = (
    "The officer would not fight",
    "The officer would not board a prize",
    "An order was thought cowardly",
    "An article was broken",
    "Two votes were lost running",
)
NO_HEARING = "A broken Company holds no hearing. Re-form it in Council."
FORMED_ANEW = "The Company is formed anew"
_HEARING_AT_MORALE = {6: "Easy", 5: "Average", 4: "Average", 3: "Hard", 2: "Hard", 1: "Severe"}


class Downfall(StrEnum):
    """What becomes of the captain of a broken Company."""

    DEPOSED = "Is put out, and stays as a hand"
    TURNED_OFF = "Is turned out of the ship"
    KILLED = "Is killed in a mutiny"


def captain_and_quartermaster(campaign: Campaign) -> tuple[Person, Person]:
    captain, quartermaster = campaign.on_duty(CAPTAIN), campaign.on_duty(QUARTERMASTER)
    if not (captain and quartermaster):
        raise RuleError("An Authority check takes both a Captain and a Quartermaster.")
    return captain, quartermaster


def authority_checks(campaign: Campaign) -> list[Check]:
    return [
        Check(
            rollers(campaign, "Leadership", only=officer),
            (difficulty(campaign, "Average", source=Source.HOUSE, topic=Topic.COMMAND),),
        )
        for officer in captain_and_quartermaster(campaign)
    ]


def judge_authority(
    campaign: Campaign, captains: Result, quartermasters: Result, in_action: bool
) -> Ruling:
    captain, quartermaster = captain_and_quartermaster(campaign)
    his, hers = (max(0, result.tally.successes) for result in (captains, quartermasters))
    winner = captain if his > hers or (his == hers and in_action) else quartermaster
    lines = [
        Line(label=captain.name, amount=str(his)),
        Line(label=quartermaster.name, amount=str(hers)),
    ]
    if his == hers:
        when = "in chase or battle" if in_action else "at other times"
        lines.append(
            Line(
                label=f"A tie, {when}",
                amount=winner.office,
                source=Source.BOOK,
                topic=Topic.COMMAND,
            )
        )
    text = f"{captain.name} and {quartermaster.name} differ, and the Company obeys {winner.name}."
    logged = campaign.logged(text, (*captains.lines, *quartermasters.lines), notable=True)
    return Ruling(f"They obey {winner.name}", logged, lines=lines)


def has_one_holder(office: str) -> bool:
    """Whether it is a senior office. A ship may have any number of mates or midshipmen."""
    return any(same(office, senior) for senior in tables().founding_officers)


def vacancies(campaign: Campaign) -> list[str]:
    """Lists the empty offices.

    Left by a deposing, or by the loss of one of the two who are always elected.

    Less any that the GM has since filled by hand.
    """
    lost = {p.office for p in campaign.people if p.standing in (Standing.DEAD, Standing.GONE)}
    elected = (office for office in (CAPTAIN, QUARTERMASTER) if office in lost)
    offices = dict.fromkeys((*campaign.company.politics.vacancies, *elected))
    return [office for office in offices if not campaign.holder_of(office)]


def election(office: str) -> str:
    return f"Elect a new {office}"


def hearings_due(campaign: Campaign) -> list[Hearing]:
    """The hearings that are waiting. A broken Company holds none."""
    if not morale(campaign):
        return []
    officers = {person.id for person in campaign.named_crew if person.is_officer}
    return [h for h in campaign.company.politics.hearings if h.officer in officers]


def hearing_checks(campaign: Campaign, officer: Person) -> list[Check]:
    """Gives the checks for No Confidence.

    None at Morale 0. Morale sets the difficulty, so it gives no dice besides.
    """
    if not (now := morale(campaign)):
        return []
    against = difficulty(campaign, _HEARING_AT_MORALE[now], f"Morale {now}", topic=Topic.COMMAND)
    return [Check(rollers(campaign, "Leadership", only=officer), (against,))]


def judge_hearing(campaign: Campaign, officer: Person, cause: str, result: Result | None) -> Ruling:
    if not morale(campaign):
        raise RuleError(NO_HEARING)
    stays = bool(result and result.tally.succeeded)
    verdict = f"{officer.name} {'keeps the place' if stays else 'is put out'}"
    heard = drop_hearing(campaign, officer.id).logged(
        f"No Confidence. {cause.rstrip('.')}. {verdict}.",
        result.lines if result else (),
        notable=True,
    )
    if stays:
        return Ruling(
            verdict, heard, [propose_morale(campaign, 1, "Confidence is restored", "", "")]
        )
    text = f"{officer.name} is deposed to a hand, and a new {officer.office} is to be elected"
    return Ruling(
        verdict,
        heard,
        [Proposal(text, Source.BOOK, partial(depose, person_id=officer.id), topic=Topic.COMMAND)],
    )


def drop_hearing(campaign: Campaign, officer_id: str) -> Campaign:
    politics = campaign.company.politics
    hearings = [hearing for hearing in politics.hearings if hearing.officer != officer_id]
    return with_politics(campaign, hearings=hearings, defeats=politics.defeats | {officer_id: 0})


def depose(campaign: Campaign, person_id: str) -> Campaign:
    officer, terms = campaign.person(person_id), campaign.company.articles.in_force
    for_service = terms.service_share if officer.holds(CAPTAIN) else 0
    as_a_hand = terms.shares_of(officer.changed(office=HAND, shares=None))
    shares = as_a_hand + for_service if for_service else None
    campaign = edit_person(appoint(campaign, person_id, HAND), person_id, shares=shares)
    return _vacate(campaign, officer.office)


def install(campaign: Campaign, person_id: str, office: str) -> Campaign:
    """Puts someone in an office.

    An officer who steps up leaves an office of their own to be filled.
    """
    before, politics = campaign.person(person_id), campaign.company.politics
    campaign = with_politics(
        edit_person(appoint(campaign, person_id, office), person_id, shares=None),
        vacancies=[vacant for vacant in politics.vacancies if not same(vacant, office)],
        new_captain=politics.new_captain or same(office, CAPTAIN),
    )
    return (
        _vacate(campaign, before.office)
        if before.is_officer and not before.holds(office)
        else campaign
    )


def likely_deserters(campaign: Campaign) -> int:
    """House: how many of the counted hands leave a Company that breaks in port."""
    nameless = sum(person.count for person in campaign.at_liberty if person.is_group)
    return 0 if campaign.at_sea else -(-nameless // campaign.rules.company.one_in_n_deserts)


def re_form(
    campaign: Campaign, captain_id: str, deserters: int, downfall: Downfall = Downfall.DEPOSED
) -> Campaign:
    """Plays the break, and forms the Company anew.

    It loses its captain, and in port some hands. House: then another captain, the draft signed as
    new articles, and Morale 3.
    """
    if morale(campaign):
        raise RuleError("The Company is not broken.")
    if campaign.at_sea and deserters:
        raise RuleError("Nobody can desert at sea.")
    if likely_deserters(campaign) and not deserters:
        raise RuleError("A Company that breaks in port loses hands. Say how many desert.")
    if old := campaign.holder_of(CAPTAIN):
        if old.id == captain_id:
            raise RuleError(f"The Company broke under {old.name}. Choose another captain.")
        campaign = depose(campaign, old.id)
        if downfall is not Downfall.DEPOSED:
            fate = Standing.DEAD if downfall is Downfall.KILLED else Standing.GONE
            campaign = set_standing(campaign, old.id, fate)
    campaign = install(_desert(campaign, deserters), captain_id, CAPTAIN)
    campaign = sign(with_politics(campaign, hearings=(), defeats={}))
    return change_morale(campaign, STARTING_MORALE, FORMED_ANEW, Source.HOUSE)


def _vacate(campaign: Campaign, office: str) -> Campaign:
    vacancies = dict.fromkeys((*campaign.company.politics.vacancies, office))
    return with_politics(campaign, vacancies=tuple(vacancies))


def _desert(campaign: Campaign, count: int) -> Campaign:
    """Takes deserters from the counted groups, with their part of the purse."""
    groups = [person for person in campaign.at_liberty if person.is_group]
    if count > (nameless := sum(group.count for group in groups)):
        raise RuleError(f"Only {counted(nameless, 'hand')} without a name could desert.")
    for group in groups:
        if leaving := min(count, group.count):
            part = max(0, campaign.balance(group.id)) * leaving // group.count
            campaign = edit_person(campaign, group.id, count=group.count - leaving)
            campaign = enrol(
                campaign,
                count=leaving,
                office=group.office,
                standing=Standing.GONE,
                named_from=group.id,
            )
            gone, count = campaign.people[-1], count - leaving
            campaign = campaign.paid(group.id, gone.id, part, "Taken by deserters").logged(
                f"Deserted: {gone.title}."
            )
    return campaign
