"""Drafting, signing and amending the articles."""

from collections.abc import Callable

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.articles import Edition, Terms, presets
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.words import listed


def redraft(campaign: Campaign, change: Callable[[Terms], Terms]) -> Campaign:
    articles = campaign.company.articles
    return campaign.with_game(articles=articles.changed(draft=change(articles.draft)))


def draft(campaign: Campaign, /, **changes: object) -> Campaign:
    return redraft(campaign, lambda terms: terms.changed(**changes))


def start_from(campaign: Campaign, preset: str) -> Campaign:
    """Puts a preset's figures in the draft. The other choices, and the GM's own articles, stay."""
    terms = presets()[preset]
    campaign = draft(campaign, shares=terms.shares, injury_pay=terms.injury_pay)
    return redraft(campaign, lambda drafted: drafted.with_claims(terms.standing_claims))


def discard_draft(campaign: Campaign) -> Campaign:
    return redraft(campaign, lambda _: campaign.company.articles.in_force)


def sign(campaign: Campaign) -> Campaign:
    """Signs the draft, for a new voyage or a new captain. Earlier editions are kept."""
    campaign = campaign.with_game(politics=campaign.company.politics.changed(new_captain=False))
    return _publish(campaign, ()).logged(
        f"The articles are signed at {campaign.place}.", notable=True
    )


def amend(campaign: Campaign) -> Campaign:
    articles = campaign.company.articles
    if not (headings := articles.draft.differences(articles.in_force)):
        raise RuleError("The draft says the same as the articles in force.")
    changed = listed([heading.lower() for heading in headings])
    return _publish(campaign, headings).logged(f"The articles are amended: {changed}.")


def edition_of_draft(campaign: Campaign, amended: tuple[str, ...] = ()) -> Edition:
    return Edition(
        date=campaign.date,
        place=campaign.place,
        terms=campaign.company.articles.draft,
        signatories=tuple(person.id for person in campaign.named_crew),
        marks=campaign.size - len(campaign.named_crew),
        amended=amended,
    )


def _publish(campaign: Campaign, amended: tuple[str, ...]) -> Campaign:
    articles = campaign.company.articles
    editions = (*articles.editions, edition_of_draft(campaign, amended))
    return campaign.with_game(articles=articles.changed(editions=editions))
