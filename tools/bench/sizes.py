"""How the cost of an evening grows with each kind of thing that a campaign can hold many of."""

import itertools
import random
import time

from quarterdeck_desktop.storage.library import Library
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.log import EntryKind
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.core.notebook import Page, PageKind
from quarterdeck_rules.duel.duellist import Duellist
from quarterdeck_rules.shared import roster
from tests.support.gm import settle
from tests.support.small.company import small_company
from tools.bench.report import median, report
from tools.bench.window import close, opened

TIMES = 4


def _copies(thing, kind, count):
    return tuple(thing.changed(id=f"{kind}-{1000 + number}") for number in range(count))


def _repeated(things, count):
    return tuple(itertools.islice(itertools.cycle(things), count))


def ships(campaign, count):
    consort = campaign.flagship.changed(posts=())
    return campaign.changed(ships=campaign.ships + _copies(consort, "ship", count))


def people(campaign, count, player=False):
    dice = random.Random(1)
    names = (f"{person_name(dice, set())} {number}" for number in range(count))
    return roster.muster_in(campaign, [{"name": name, "player": player} for name in names])


def prizes(campaign, count):
    have = campaign.company.prizes
    return campaign.with_game(prizes=_copies(have[-1], "prize", count) + have)


def log(campaign, count):
    return campaign.changed(log=_copies(campaign.log[-1], "entry", count))


def ledger(campaign, count):
    return campaign.posted(_repeated(campaign.ledger, count))


def duellists(campaign, count):
    known = [Duellist(name=f"Rival {number}") for number in range(count)]
    return campaign.changed(duels=campaign.duels.changed(known=known))


def pages(campaign, count):
    kinds = zip(range(count), itertools.cycle(PageKind))
    text = "A word on the quay. " * 25
    more = (Page(id=f"page-{1000 + n}", kind=k, name=f"Page {n}", notes=text) for n, k in kinds)
    return campaign.changed(notebook=(*campaign.notebook, *more))


def long_text(campaign, letters):
    """A log entry, and the notes on a person, a ship and a prize, as a format 1 file may have."""
    text = "Ahoy there " * (letters // 11)
    *earlier, prize = campaign.company.prizes
    campaign = campaign.with_game(prizes=(*earlier, prize.changed(notes=text)))
    campaign = campaign.with_person(campaign.people[0].changed(notes=text))
    campaign = campaign.with_ship(campaign.flagship.changed(notes=text))
    note = campaign.logged(text).log[-1].changed(kind=EntryKind.NOTE)
    return campaign.changed(log=(*campaign.log, note))


KINDS = {
    "ships": (ships, 250),
    "people": (people, 1000),
    "player characters": (lambda campaign, count: people(campaign, count, True), 100),
    "prizes": (prizes, 250),
    "log entries": (log, 12_500),
    "ledger lines": (ledger, 12_500),
    "duellists": (duellists, 250),
    "pages": (pages, 1000),
    "letters in a note": (long_text, 250_000),
}


def laps(campaign, folder):
    """Processor milliseconds: to open it, and on each screen to show it and to make a change."""
    taken, last = {}, time.thread_time()

    def lap(what):
        nonlocal last
        settle()
        taken[what], last = (time.thread_time() - last) * 1000, time.thread_time()

    window = opened(campaign, folder)
    lap("opening")
    for place in window.frame.places:
        window.frame.go(place)
        lap(f"showing {place}")
        window.frame.store.apply("A note", Campaign.logged, "A note")
        lap(f"a change on {place}")
    close(window)
    return taken


def growth(folder, kinds=KINDS):
    sample = small_company("bench")
    laps(sample, folder / "first imports")
    for kind in kinds:
        grow, count = KINDS[kind]
        few, many = (laps(grow(sample, n), folder / f"{n} {kind}") for n in (count, count * TIMES))
        what = f"Every screen, with {count * TIMES:,} {kind}"
        report(what, sum(many.values()), sum(few.values()), f"{count:,}", TIMES)
        slowest = sorted(many, key=many.get, reverse=True)[:4]
        print("    slowest:", ", ".join(f"{s} {few[s]:.0f} to {many[s]:.0f}" for s in slowest))


def welcome(campaigns, folder):
    times = {}
    for size, campaign in campaigns.items():
        library = Library(folder / size)
        for number in range(10):
            library.add(campaign.changed(id=f"copy-{number}"))
        times[size] = median(library.shelf)
    report("Listing ten campaigns, large", times["large"], times["usual"], "usual", 2)
