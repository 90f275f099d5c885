"""What one more day does to the ships, the Company and its name."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.calendar.dates import fading_source, pardon_dates, season_source
from quarterdeck_rules.company.fouling import end_careening, set_foul, with_bottom
from quarterdeck_rules.company.infamy import change_infamy, fading_days
from quarterdeck_rules.company.morale import change_morale, morale
from quarterdeck_rules.company.politics.joiners import waiting_for_a_share
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.shared.days.passage import Passage


def with_calendar(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.with_game(calendar=campaign.company.calendar.changed(**changes))


def dry_cruise(passage: Passage) -> None:
    if not passage.at_sea:
        return
    days, reason = passage.campaign.company.calendar.dry_days + 1, "Three weeks without a prize"
    passage.campaign = with_calendar(passage.campaign, dry_days=days)
    if days % tables().dry_cruise or not (now := morale(passage.campaign)):
        return
    breaks = ". This would break the Company" if now == 1 else ""
    if passage.today(
        "dry",
        f"{reason.lower()}, Morale −1{breaks}",
        ticked=not breaks,
        topic=Topic.MORALE,
        weighty=bool(breaks),
    ):
        passage.campaign = change_morale(passage.campaign, -1, reason, Source.BOOK)
        if breaks:
            passage.stops.append("The Company breaks.")


def fouling(passage: Passage) -> None:
    for ship in passage.campaign.fleet:
        bottom = passage.campaign.company.bottom_of(ship.id)
        if bottom.hove_down_until and bottom.hove_down_until <= passage.campaign.date:
            if passage.allows(
                f"careened {ship.id}",
                f"The {ship.name}’s careening ends: no Foul, and 1 Hull mended",
                topic=Topic.FOULING,
            ):
                passage.campaign = end_careening(passage.campaign, ship.id)
        elif passage.at_sea:
            passage.campaign = with_bottom(passage.campaign, ship.id, sea_days=bottom.sea_days + 1)
            season = passage.campaign.rules.company.days.season
            due = (bottom.sea_days + 1) % season == 0 and bottom.foul < tables().careening.most_foul
            if due and passage.today(
                f"foul {ship.id}",
                f"a season at sea, the {ship.name} gains 1 Foul",
                season_source(passage.campaign),
                topic=Topic.FOULING,
            ):
                passage.campaign = set_foul(passage.campaign, ship.id, bottom.foul + 1)


def fading(passage: Passage) -> None:
    """Lowers Infamy that has had no news.

    One that the GM waives comes round again after as long again.
    """
    for person_id, (since, wait) in fading_days(passage.campaign).items():
        waited = (passage.campaign.date - since).days
        if waited > 0 and waited % wait == 0:
            name = passage.campaign.person(person_id).title
            source = fading_source(passage.campaign, person_id)
            if passage.today(
                f"fade {person_id}", f"no news of {name}, Infamy −1", source, topic=Topic.INFAMY
            ):
                passage.campaign = change_infamy(passage.campaign, person_id, -1, "The name fades")


def appointments(passage: Passage) -> None:
    """Stops for what is due today. Unticking one of these sails past it without stopping."""
    campaign, today = passage.campaign, passage.campaign.date
    for day, news, source, topic in pardon_dates(campaign, until=today):
        closes = day == campaign.rules.company.pardon.closes
        if passage.today(news, news[0].lower() + news[1:], source, topic=topic, weighty=closes):
            passage.campaign = passage.campaign.logged(f"{news}.")
            if closes:
                passage.stops.append(f"{news}.")
    for person, day in waiting_for_a_share(campaign):
        if day == today and passage.today(
            person.id,
            f"stop to vote on a share for {person.title}",
            topic=Topic.PEOPLE,
            weighty=True,
        ):
            passage.stops.append(f"A share for {person.title} is to be put to the vote.")
