"""What a person of the notebook does in any game that has a roster."""

from collections.abc import Iterable

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.explain import Line
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.people import same
from quarterdeck_rules.shared.chronicle import logged_with_links
from quarterdeck_rules.shared.notebook.directory import Directory
from quarterdeck_rules.shared.notebook.links import as_written
from quarterdeck_rules.shared.notebook.pages import edit_page, link_of
from quarterdeck_rules.shared.roster import enrol


def sign_on_from_page(campaign: Campaign, page_id: str, office: str) -> Campaign:
    """Gives them a sheet like their page, as the last of `people`. The page stays, and is known."""
    page = campaign.page(page_id)
    if page.dead:
        raise RuleError(f"{page.name} is dead.")
    if any(same(each.name, page.name) for each in campaign.named_crew):
        raise RuleError(f"Someone called {page.name} is already in the crew.")
    person = page.as_person()
    sheet = {field: getattr(person, field) for field in person.model_fields_set - {"id"}}
    story, notes = Directory(campaign).for_players(page.public), as_written(page.notes)
    campaign = enrol(campaign, **sheet, office=office, story=story, notes=notes)
    text = f"{link_of(page)} signs on as {office.strip().lower()}."
    return logged_with_links(edit_page(campaign, page_id, known=True), text, notable=True)


def log_their_roll(
    campaign: Campaign, who: str, what: str, outcome: str, lines: Iterable[Line], *, secret: bool
) -> Campaign:
    """Logs a roll.

    `who` may be a link. The working tells their ratings, so it is the GM's alone.
    """
    working = [line.changed(secret=True) for line in lines]
    return logged_with_links(campaign, f"{who}, {what}: {outcome}.", working, secret=secret)
