"""What Ctrl+K offers of this game from any screen."""

from functools import partial
from typing import Any

from quarterdeck_desktop.desk import ScreenId
from quarterdeck_desktop.games.company import places
from quarterdeck_desktop.games.company.articles.ranks import rank_the_crew
from quarterdeck_desktop.games.company.articles.screen import ArticlesScreen
from quarterdeck_desktop.games.company.council.proceedings import record_a_breach
from quarterdeck_desktop.games.company.council.vote import call_a_vote, vote_on_an_attack
from quarterdeck_desktop.games.company.crew.cases import fall_ill
from quarterdeck_desktop.games.company.crew.screen import CompanyScreen
from quarterdeck_desktop.games.company.crew.shorten import shorten_the_roster
from quarterdeck_desktop.games.company.day_counts import DayCounts
from quarterdeck_desktop.games.company.law.marque import show_the_authorities, take_a_commission
from quarterdeck_desktop.games.company.law.proceedings import record_a_deed
from quarterdeck_desktop.games.company.ship import CompanyShipScreen
from quarterdeck_desktop.games.company.voyage import at_sea, in_port
from quarterdeck_desktop.games.company.voyage.bases import (
    ADD_A_BASE,
    ASK_AFTER_THE_NAVY,
    add_a_base,
    ask_after_the_navy,
)
from quarterdeck_desktop.plugin import Command, with_desk
from quarterdeck_desktop.screens.fight.dialogs import MEET_A_WARSHIP, ask_for_a_warship
from quarterdeck_desktop.screens.ledger import make_an_entry
from quarterdeck_desktop.screens.ship.screen import ShipScreen
from quarterdeck_rules.company.books import BOOKS
from quarterdeck_rules.company.law.commission import commission_held
from quarterdeck_rules.company.law.navy import bar_to_asking
from quarterdeck_rules.company.politics.motions import MAROON, PARDON, may_be_put_to_the_vote
from quarterdeck_rules.company.roster import has_spare_names
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.company.voyage.provisions import are_counted
from quarterdeck_rules.shared.voyage.position import is_in_port

COMMANDS: tuple[Command[Any], ...] = (
    Command(MEET_A_WARSHIP, ScreenId.PRIZES, with_desk(partial(ask_for_a_warship, arena=ARENA))),
    Command("Take a hit", ScreenId.SHIP, ShipScreen.take_a_hit),
    Command(
        "Careen",
        ScreenId.SHIP,
        CompanyShipScreen.careen,
        lambda c: not c.company.bottom_of(c.flagship.id).hove_down_until,
    ),
    Command("Sign someone on: a new character", places.COMPANY, CompanyScreen.add_character),
    Command("Add a group", places.COMPANY, CompanyScreen.add_group),
    Command(
        "Shorten the roster",
        places.COMPANY,
        with_desk(shorten_the_roster),
        has_spare_names,
    ),
    Command("Give ranks", places.ARTICLES, with_desk(rank_the_crew)),
    Command(
        "Show the players the draft",
        places.ARTICLES,
        ArticlesScreen.show_the_draft,
        lambda c: c.company.articles.has_draft,
    ),
    Command(
        "Put an attack to the vote",
        places.COUNCIL,
        with_desk(vote_on_an_attack),
        lambda c: any(may_be_put_to_the_vote(c, prize) for prize in c.company.prizes),
    ),
    Command("Record a breach", places.ARTICLES, with_desk(record_a_breach)),
    Command(
        "Someone falls ill",
        places.COMPANY,
        with_desk(lambda parent, desk: fall_ill(parent, desk, "")),
    ),
    Command("Maroon someone", places.COUNCIL, with_desk(partial(call_a_vote, motion_key=MAROON))),
    Command("Record a deed", places.LAW, with_desk(record_a_deed)),
    Command(
        "Put a pardon to the vote",
        places.COUNCIL,
        with_desk(partial(call_a_vote, motion_key=PARDON)),
    ),
    Command(
        "Take a commission",
        places.LAW,
        with_desk(take_a_commission),
        lambda c: not commission_held(c),
    ),
    Command("Provisions", ScreenId.CHART, with_desk(at_sea.show_provisions), are_counted),
    Command("Land for water", ScreenId.CHART, with_desk(at_sea.forage), are_counted),
    Command(
        "Buy provisions",
        ScreenId.CHART,
        with_desk(at_sea.buy_provisions),
        lambda c: are_counted(c) and is_in_port(c),
    ),
    Command("Order repairs", ScreenId.CHART, with_desk(in_port.repair), is_in_port),
    Command("Recruit", ScreenId.CHART, with_desk(in_port.recruit), is_in_port),
    Command("Buy a ship", ScreenId.CHART, with_desk(in_port.buy_a_ship), is_in_port),
    Command(
        "Sell a ship",
        ScreenId.CHART,
        with_desk(in_port.sell_a_ship),
        lambda c: is_in_port(c) and len(c.fleet) > 1,
    ),
    Command("Who may do what", places.LAW, show_the_authorities),
    Command(ADD_A_BASE, ScreenId.CHART, with_desk(add_a_base)),
    Command(
        ASK_AFTER_THE_NAVY,
        ScreenId.CHART,
        with_desk(ask_after_the_navy),
        lambda c: not bar_to_asking(c),
    ),
    Command("Make an entry", ScreenId.LEDGER, with_desk(partial(make_an_entry, books=BOOKS))),
    Command("Counts of days, and the fever season", ScreenId.TABLE, with_desk(DayCounts)),
)
