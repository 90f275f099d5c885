"""More that the players may see of a Company: its votes, verdicts, debts and wanted posters.

This is part of the allowlist. Whatever is not copied here by name stays secret.
"""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.books import owing
from quarterdeck_rules.company.calendar.ashore import tavern_debts
from quarterdeck_rules.company.infamy import infamies, reach
from quarterdeck_rules.company.law.evidence import (
    charges,
    has_a_price,
    has_shared,
    has_signed,
)
from quarterdeck_rules.company.law.trial import in_reales, pounds_for, pronounced
from quarterdeck_rules.company.money import in_pieces, pieces
from quarterdeck_rules.company.view import WantedScene
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import counted, long_date
from quarterdeck_rules.player_view import ListScene, NewsScene, Row

DEEDS_ON_A_POSTER = 4


def motion_scene(campaign: Campaign, motion: str = "", number: int = -1) -> NewsScene | None:
    """The vote of that number, or the last. Until it has been taken, only the motion."""
    votes = campaign.company.politics.votes
    if not -len(votes) <= number < len(votes):
        return NewsScene("A motion is put", motion, (), "") if motion else None
    vote = votes[number]
    rows = (Row("Moved by", campaign.person(vote.proposer).name if vote.proposer else "A hand"),)
    return NewsScene("A motion is put", vote.motion, rows, "Carried" if vote.carried else "Lost")


def trial_scene(campaign: Campaign, person_id: str = "", number: int = -1) -> NewsScene | None:
    """The verdict of that number, or the last. Until it is given, only the evidence."""
    verdicts = campaign.company.law.verdicts
    verdict = verdicts[number] if -len(verdicts) <= number < len(verdicts) else None
    key = verdict.person if verdict else person_id
    if not (person := next((person for person in campaign.people if person.id == key), None)):
        return None
    sentence = pronounced(verdict.sentence) if verdict else ""
    if number == -1 and len(hands := _tried_together(campaign)) > 1:
        heads = counted(sum(max(1, each.count) for each in hands), "hand")
        return NewsScene("Tried for piracy", heads, (), sentence)
    rows = (
        Row("Charged with", counted(len(charges(campaign, person)), "deed")),
        Row("Signed the articles", "Yes" if has_signed(campaign, person) else "No"),
        Row("Shared in plunder", "Yes" if has_shared(campaign, person) else "No"),
    )
    return NewsScene("Tried for piracy", person.title, rows, sentence)


def _tried_together(campaign: Campaign) -> list[Person]:
    """Lists the hands who had the last verdict alike, if a counted group was among them."""
    hands: list[Person] = []
    for verdict in reversed(verdicts := campaign.company.law.verdicts):
        person, last = campaign.person(verdict.person), verdicts[-1]
        if person.player or (verdict.date, verdict.sentence) != (last.date, last.sentence):
            break
        hands.append(person)
    return hands if any(each.is_group for each in hands) else []


def debts_scene(campaign: Campaign) -> ListScene:
    owed = [
        Row(campaign.person(c.person).title, pieces(left), c.injury.lower())
        for c, left in owing(campaign)
    ]
    owes = [Row(person.title, pieces(debt)) for person, debt in tavern_debts(campaign)]
    return ListScene((("The Company owes", tuple(owed)), ("Owed to the taverns", tuple(owes))))


def wanted_scene(campaign: Campaign, person_id: str) -> WantedScene | None:
    if not (person := next((p for p in campaign.people if p.id == person_id and p.name), None)):
        return None
    if not has_a_price(campaign, person):
        return None
    pounds, paid_from = pounds_for(campaign, person), campaign.rules.company.rewards.paid_from
    infamy = infamies(campaign)[person.id]
    deeds = charges(campaign, person)[-DEEDS_ON_A_POSTER:]
    return WantedScene(
        name=person.name,
        description=f"{person.office} of the {campaign.flagship.name}"
        + (f". {reach(infamy)}" if infamy else ""),
        deeds=tuple(f"{deed.text}, {long_date(deed.date)}" for deed in deeds),
        reward=f"£{pounds}",
        terms=f"or {in_pieces(in_reales(pounds))}, if taken on or after {long_date(paid_from)}",
    )
