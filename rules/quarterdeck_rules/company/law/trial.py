"""Trial for piracy, and the Crown's price for bringing someone to it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from functools import partial

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.body.strain import propose_death
from quarterdeck_rules.company.checks import before_the_audience, difficulty, rollers
from quarterdeck_rules.company.house import CompanyRules
from quarterdeck_rules.company.infamy import propose_infamy
from quarterdeck_rules.company.law import records
from quarterdeck_rules.company.law.evidence import has_a_price, is_cleared, is_held, with_law
from quarterdeck_rules.company.law.records import Verdict
from quarterdeck_rules.company.money import PIECE, in_pieces
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Proposal, Source, carry_out
from quarterdeck_rules.core.ledger import OUTSIDE
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import CAPTAIN, HAND, Person, Standing
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.dice.faces import Tally
from quarterdeck_rules.shared.roster import appoint, set_standing
from quarterdeck_rules.shared.sea_fight.prison import propose_verdicts, set_custody
from quarterdeck_rules.ship.fight.records import Custody

REMANDED = "Remanded"


class Sentence(StrEnum):
    CHAINS = "Hanged in chains"
    HANGED = "Hanged"
    SERVITUDE = "Seven years’ servitude"
    ACQUITTED = records.ACQUITTED

    @property
    def is_capital(self) -> bool:
        return self in (Sentence.CHAINS, Sentence.HANGED)


def pronounced(sentence: str) -> str:
    """Words a verdict as the court gives it, since nobody hangs until the GM says so."""
    to_hang: dict[str, str] = {Sentence.CHAINS: "To hang in chains", Sentence.HANGED: "To hang"}
    return to_hang.get(sentence, sentence)


def trial_check(campaign: Campaign, defendant: Person) -> Check:
    """Gives the defence's check.

    Anyone may plead for the defendant. The court's disposition is the GM's secret.
    """
    courts = [
        difficulty(campaign, name, f"{court} court", topic=Topic.TRIALS)
        for court, name in tables().courts.items()
    ]
    secret = tuple(replace(each, secret=True) for each in courts)
    first = defendant if defendant.name else None
    defence = rollers(campaign, "Lore (Law)", "Charm", first=first, among=campaign.named_crew)
    return Check(before_the_audience(campaign, defence, defendant), secret)


def require_a_charge(campaign: Campaign, defendant: Person) -> None:
    if is_cleared(campaign, defendant):
        raise RuleError(f"{defendant.name} is pardoned, and has no deed left to be tried for.")


def sentence_for(tally: Tally, first_success_hangs: bool = False) -> Sentence:
    if tally.calamity or not tally.succeeded:
        return Sentence.CHAINS
    ladder = list(Sentence)
    return ladder[
        min(len(ladder) - 1, ladder.index(Sentence.HANGED) + tally.successes - first_success_hangs)
    ]


def judge_trial(
    campaign: Campaign,
    defendant: Person,
    result: Result,
    with_child: bool = False,
    alone: bool = True,
) -> Ruling:
    require_a_charge(campaign, defendant)
    law, rules = campaign.company.law, campaign.rules.company
    sentence = sentence_for(result.tally, rules.first_success_hangs)
    capital = sentence.is_capital
    outcome = REMANDED if capital and with_child else sentence
    verdict = Verdict(person=defendant.id, date=campaign.date, sentence=outcome)
    source = rules.source("first_success_hangs")
    lines = [Line(label=str(result.tally), amount=sentence, source=source, topic=Topic.TRIALS)]
    are, leave = ("are", "leave") if defendant.count > 1 else ("is", "leaves")
    campaign = set_custody(campaign, ARENA, defendant.id, Custody.TRIED)
    waiting = [key for key in law.delivered_up if key != defendant.id]
    tried = with_law(campaign, verdicts=(*law.verdicts, verdict), delivered_up=waiting)
    tried = tried.logged(
        f"{defendant.title} {are} tried for piracy. {pronounced(outcome)}.",
        (*result.lines, *lines),
        notable=alone,
        momentous=defendant.is_central,
    )
    held = partial(set_standing, person_id=defendant.id, standing=Standing.GONE)
    if sentence is Sentence.ACQUITTED:
        return Ruling(outcome, tried, _propose_release(campaign, defendant), lines)
    proposals = [
        Proposal[Campaign](
            f"{defendant.title} {are} held, and {leave} the crew",
            Source.BOOK,
            held,
            topic=Topic.TRIALS,
        )
    ]
    if outcome == REMANDED:
        lines.append(
            Line(
                label="With child",
                amount="A jury of matrons is called",
                source=Source.BOOK,
                topic=Topic.TRIALS,
            )
        )
    elif capital:
        proposals.append(
            propose_death(
                defendant, f"{are} executed, and gibbeted at the harbour mouth", Topic.TRIALS
            )
        )
    return Ruling(outcome, tried, proposals, lines)


def joint_trial_check(campaign: Campaign) -> Check:
    return trial_check(campaign, Person(id="the-dock"))


def judge_together(campaign: Campaign, defendants: Sequence[Person], result: Result) -> Ruling:
    """Tries several on one defence. The pardoned have no charge to answer, and are left out."""
    if not (charged := [each for each in defendants if not is_cleared(campaign, each)]):
        raise RuleError("They are all pardoned, and have no deed left to be tried for.")
    sentence = sentence_for(result.tally, campaign.rules.company.first_success_hangs)
    verdict = "Condemned, and lost to the crew" if sentence.is_capital else sentence

    def try_one(now: Campaign, person: Person) -> Campaign:
        ruling = judge_trial(now, person, result, alone=False)
        return carry_out(ruling.campaign, (each for each in ruling.proposals if each.ticked))

    def hang(now: Campaign, person: Person) -> Campaign:
        return propose_death(person, "hangs", Topic.TRIALS).action(now)

    text = f"The hands are tried together. {'Condemned' if sentence.is_capital else sentence}."
    return Ruling(
        sentence,
        campaign.logged(text, result.lines, notable=True),
        propose_verdicts(charged, verdict, try_one, hang if sentence.is_capital else None),
    )


def _propose_release(campaign: Campaign, defendant: Person) -> list[Proposal[Campaign]]:
    """Proposes what follows an acquittal. That it counts as escaping the gallows is House."""
    if defendant.is_group:
        return []
    fame = propose_infamy(campaign, "Escaping the gallows", "trial", [defendant], ticked=False)
    proposals = [replace(each, source=Source.HOUSE) for each in fame]
    if is_held(campaign, defendant):
        text = f"{defendant.name} walks free, and rejoins the crew"
        proposals.insert(
            0, Proposal(text, Source.HOUSE, partial(_rejoin, defendant), topic=Topic.TRIALS)
        )
    return proposals


def _rejoin(person: Person, campaign: Campaign) -> Campaign:
    """Brings someone back, as a hand if another now has their office."""
    if person.is_officer and campaign.holder_of(person.office):
        campaign = appoint(campaign, person.id, HAND)
    return set_standing(campaign, person.id, Standing.CREW)


def pounds_for(campaign: Campaign, person: Person) -> int:
    return _pounds_under(campaign.rules.company, person)


def reward_line(campaign: Campaign, person: Person) -> Line:
    if not has_a_price(campaign, person):
        return Line(label="The Crown’s reward", amount="None")
    usual, pounds = CompanyRules.usual(), pounds_for(campaign, person)
    # The book prices a lesser officer, without saying which officers are lesser.
    in_the_book = not person.is_officer or any(map(person.holds, usual.rewards_by_office))
    source = Source.BOOK if in_the_book else Source.HOUSE
    if pounds != _pounds_under(usual, person):
        source = Source.YOURS
    return Line(
        label="The Crown’s reward",
        amount=reward_in_words(pounds),
        source=source,
        topic=Topic.REWARDS,
    )


def _pounds_under(rules: CompanyRules, person: Person) -> int:
    listed = (pounds for office, pounds in rules.rewards_by_office.items() if person.holds(office))
    return next(
        listed, rules.rewards.other_officer if person.is_officer else rules.rewards.private_man
    )


def in_reales(pounds: int) -> int:
    """Turns pounds into reales, to the nearest piece."""
    return int(pounds * tables().pieces_a_pound + Fraction(1, 2)) * PIECE


def reward_in_words(pounds: int) -> str:
    return f"£{pounds}, or {in_pieces(in_reales(pounds))}"


def turn_in(campaign: Campaign, person_id: str, informer_id: str) -> Campaign:
    """Delivers someone up for the reward.

    For their own commander, a hand is paid the greater reward in place of the usual one.
    """
    rewards, person = campaign.rules.company.rewards, campaign.person(person_id)
    if campaign.date < rewards.paid_from:
        raise RuleError(f"The Crown pays only for those taken from {long_date(rewards.paid_from)}.")
    if is_cleared(campaign, person):
        raise RuleError(f"{person.name} is pardoned, and the Crown offers nothing for them.")
    if not has_a_price(campaign, person):
        raise RuleError(f"{person.name} is no longer at large, so there is no reward to claim.")
    if person_id == informer_id:
        raise RuleError("Nobody is paid for turning themselves in.")
    pounds = rewards.own_commander if person.holds(CAPTAIN) else pounds_for(campaign, person)
    informer = campaign.person(informer_id).title
    text = f"{informer} delivers up {person.name}, for {reward_in_words(pounds)}."
    campaign = campaign.paid(
        OUTSIDE, informer_id, in_reales(pounds), f"The reward for {person.name}"
    ).logged(text)
    campaign = with_law(campaign, delivered_up=(*campaign.company.law.delivered_up, person_id))
    return set_standing(campaign, person_id, Standing.GONE)
