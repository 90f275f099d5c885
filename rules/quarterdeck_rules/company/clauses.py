"""The articles put into words."""

from fractions import Fraction

from quarterdeck_rules.company.articles import (
    LANDSMAN,
    OTHER_OFFICERS,
    SAILOR,
    Discipline,
    Franchise,
    Lights,
    Quarter,
    SellingPeople,
    Terms,
    WomenAndBoys,
    same_rank,
)
from quarterdeck_rules.company.cuts import describe_cut
from quarterdeck_rules.company.money import in_pieces
from quarterdeck_rules.core.people import HAND, is_officer, same
from quarterdeck_rules.core.words import counted, listed, sentence_case

WORDING: dict[str, str] = {
    Franchise.EVERY_HAND: "Each hand aboard has one voice when a weighty matter is to be settled.",
    Franchise.OFFICERS: "Weighty matters are settled by the officers and those who mess with them.",
    Quarter.ALWAYS: "Whoever cries for quarter shall have it.",
    Quarter.AT_CHOICE: "Those who cry for quarter shall have it if the Company pleases.",
    Quarter.NEVER: "We give no quarter, whoever cries for it.",
    Discipline.QUARTERMASTER: "The Quartermaster hears our quarrels and sets the penalty.",
    Discipline.COMPANY: "A grave charge is heard, and its penalty set, by all of us together.",
    Lights.OUT_AT_EIGHT: "At eight the lights go out, and drinkers go on deck.",
    Lights.NO_RULE: "A hand may drink, or burn a light, at any hour.",
    WomenAndBoys.BY_VOTE: "Women and boys may ship with us if the Company so votes.",
    WomenAndBoys.BARRED: "No woman or boy shall ship with us.",
    SellingPeople.FORBIDDEN: "We sell no person.",
    SellingPeople.NOT_FORBIDDEN: "Nothing here forbids the sale of people found in a prize.",
}


def clauses(terms: Terms) -> tuple[str, ...]:
    choices = (
        *(terms.quarter, terms.discipline, terms.lights),
        *(terms.women_and_boys, terms.selling_people),
    )
    return (
        WORDING[terms.vote],
        _shares(terms),
        _injury_pay(terms),
        *(WORDING[choice] for choice in choices),
        *terms.own,
    )


def _shares(terms: Terms) -> str:
    drawing: dict[Fraction, list[str]] = {}
    for office, shares in terms.shares.items():
        if not same(office, HAND):
            drawing.setdefault(shares, []).append(_holder(office))
    if not all(any(same_rank(rank, kind) for rank in terms.shares) for kind in (SAILOR, LANDSMAN)):
        drawing.setdefault(terms.shares_for(HAND), []).append("any other hand")
    parts = [
        f"{listed(drawing[shares])}, {counted(shares, 'share')}"
        for shares in sorted(drawing, reverse=True)
    ]
    text = f"A prize is divided so: {'; '.join(parts)}."
    if claims := terms.standing_claims.items():
        cuts = [f"{describe_cut(cut)} for {name.lower()}" for name, cut in claims]
        text += f" Before any share, we set aside {listed(cuts)}."
    if terms.service_share:
        text += (
            f" A captain put out keeps {counted(terms.service_share, 'share')} more than a hand."
        )
    return text


def _holder(office: str) -> str:
    if same(office, OTHER_OFFICERS):
        return office.lower()
    if is_officer(office):
        return office
    return office.lower() if office.lower().endswith(("s", "men")) else f"a {office.lower()}"


def _injury_pay(terms: Terms) -> str:
    sums = [f"{injury.lower()}, {in_pieces(n)}" for injury, n in terms.injury_pay.items()]
    if not sums:
        return "Nothing is promised for a hurt taken in our service."
    scale = sentence_case("; ".join(sums))
    return f"What is lost in our service is made good before any share is paid. {scale}."
