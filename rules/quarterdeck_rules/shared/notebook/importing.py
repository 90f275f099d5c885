"""Bringing a folder's files into the notebook."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pydantic import ValidationError

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError, in_plain_words, next_id
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.core.pictures import Portrait
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.shared.notebook.directory import Directory, subject_of
from quarterdeck_rules.shared.notebook.exporting import AS_DATA
from quarterdeck_rules.shared.notebook.pages import require_room
from quarterdeck_rules.shared.notebook.play import PageRules
from quarterdeck_rules.shared.notebook.reading import Reading
from quarterdeck_rules.shared.notebook.wiki_links import Names, from_wiki_links, same_file

MOST_NAMED = 3


class Arrival(Record):
    """What would become of one file."""

    reading: Reading
    page: Page | None
    """None if it cannot be imported, and then the one remark says why."""
    replaces: Page | None = None
    remarks: tuple[str, ...] = ()


def plan_import(
    campaign: Campaign, rules: PageRules, readings: Sequence[Reading], otherwise: PageKind
) -> list[Arrival]:
    """Works out each file's page, but for its picture. `otherwise` is for a file of no kind.

    A file with the name and kind of a page that is here replaces those parts of it that it has.
    """
    placed = list(_placed(campaign, readings, otherwise))
    directory = Directory(campaign, rules.subjects)
    while True:
        names = _names(campaign, directory, placed)
        plan = [_written(campaign, rules, each, names) for each in placed]
        if all(bool(new.page) == bool(old.page) for new, old in zip(plan, placed, strict=True)):
            return plan
        # Some were refused, so go round again: nothing may link a page that will not be there.
        placed = [old if new.page else new for new, old in zip(plan, placed, strict=True)]


def import_pages(
    campaign: Campaign,
    rules: PageRules,
    readings: Sequence[Reading],
    otherwise: PageKind,
    pictures: Mapping[str, str],
) -> Campaign:
    """Imports what can be. `pictures` gives the campaign's file for each path in the folder."""
    plan = [
        (a.reading, a.page) for a in plan_import(campaign, rules, readings, otherwise) if a.page
    ]
    if not plan:
        raise RuleError("There is nothing here to import.")
    pages = {page.id: page for page in campaign.notebook}
    for reading, page in plan:
        if file := pictures.get(reading.picture):
            pages[page.id] = page.changed(picture=_portrait(reading, file))
        else:
            pages[page.id] = page
    require_room(len(pages))
    campaign = campaign.changed(notebook=tuple(pages.values()))
    for reading, page in plan:
        if kept := reading.data.get(campaign.game.kind):
            campaign = rules.keep(campaign, page.id, kept)
    return campaign


def _placed(
    campaign: Campaign, readings: Sequence[Reading], otherwise: PageKind
) -> Iterator[Arrival]:
    """Gives each file the page that it replaces, or a blank one."""
    here: defaultdict[str, list[Page]] = defaultdict(list)
    for page in campaign.notebook:
        here[same_file(page.name)].append(page)
    key = next_id("page", campaign.notebook)
    for reading in readings:
        namesakes = here[same_file(reading.name)]
        if reading.fault:
            yield Arrival(reading, None, remarks=(reading.fault,))
        elif old := next((page for page in namesakes if reading.kind in (None, page.kind)), None):
            namesakes.remove(old)
            yield Arrival(reading, old, old)
        else:
            try:
                page = Page(id=key, kind=reading.kind or otherwise, name=reading.name)
            except ValidationError as error:
                yield Arrival(reading, None, remarks=(in_plain_words(error),))
            else:
                key = next_id("page", [page])
                yield Arrival(reading, page)


def _names(campaign: Campaign, directory: Directory, placed: Sequence[Arrival]) -> Names:
    names = Names()
    for each in placed:
        if each.page:
            path = each.reading.path.rpartition(".")[0]
            names.give(subject_of(each.page), path, path.rpartition("/")[2])
    names.give_their_own(map(subject_of, campaign.notebook))
    names.give_their_own(directory.beyond_the_notebook.values())
    for each in placed:
        if each.page:
            names.give(subject_of(each.page), *each.reading.aliases)
    return names


def _written(campaign: Campaign, rules: PageRules, arrival: Arrival, names: Names) -> Arrival:
    if not arrival.page:
        return arrival
    reading = arrival.reading
    unknown: list[str] = []
    fields = reading.fields | {key: reading.data[key] for key in AS_DATA & reading.data.keys()}
    for key in ("about", "public", "notes"):
        if key in fields:
            fields[key] = from_wiki_links(fields[key], names, unknown.append)
    try:
        page = arrival.page.changed(**fields)
        _portrait(reading, f"{0:016}.png")
        if kept := reading.data.get(campaign.game.kind):
            rules.keep(campaign.changed(notebook=[page]), page.id, kept)
    except RuleError as error:
        return Arrival(reading, None, remarks=(str(error),))
    except ValidationError as error:
        return Arrival(reading, None, remarks=(in_plain_words(error),))
    remarks = list(reading.remarks)
    if lost := list(dict.fromkeys(unknown)):
        named = [*lost[:MOST_NAMED], "more"] if lost[MOST_NAMED:] else lost
        remarks.append(f"Not found, so left as words: {listed(named)}")
    if reading.data.keys() - AS_DATA - {"crop", campaign.game.kind}:
        remarks.append("What it holds for another game is left behind")
    return replace(arrival, page=page, remarks=tuple(remarks))


def _portrait(reading: Reading, file: str) -> Portrait:
    crop = reading.data.get("crop")
    return Portrait.model_validate((crop if isinstance(crop, dict) else {}) | {"file": file})
