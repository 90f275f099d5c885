"""What an audience thinks of the people before it, and the dice that makes."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company.law.records import Attitude, Audience, Marker
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.tables import tables
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.explain import Line, Source
from quarterdeck_rules.core.model import RuleError, put
from quarterdeck_rules.core.notebook import Page, PageKind, pages_by_id
from quarterdeck_rules.core.words import listed
from quarterdeck_rules.dice.check import Reason, Result
from quarterdeck_rules.dice.pool import Pool
from quarterdeck_rules.shared.chronicle import logged_with_links
from quarterdeck_rules.shared.notebook.pages import link_of

# Above nothing, Boon Dice; below, Bane Dice.
_STEPS = dict(zip(Attitude, range(2, -4, -1), strict=True))
_FROM_STEPS = {steps: attitude for attitude, steps in _STEPS.items()}
FEARED_AT = 3


def felt(audience: Audience, marker: Marker, infamy: int) -> Attitude:
    """Gives the attitude to someone of this Infamy, once Cover or a Sponsor has had its step."""
    steps = _STEPS[marker.attitude]
    if marker.known_from:
        strength = 0 if infamy < marker.known_from else 2 if infamy >= FEARED_AT else 1
        steps = strength * ((steps > 0) - (steps < 0))
    eased = steps < 0 and marker.name in (audience.cover, audience.sponsor)
    return _FROM_STEPS[steps + eased] if marker.applies else Attitude.NEUTRAL


def dice_of(attitude: Attitude) -> Pool:
    return Pool(boon=max(0, _STEPS[attitude]), bane=max(0, -_STEPS[attitude]))


def audience_of(campaign: Campaign, page_id: str) -> Audience:
    """Gives a page's audience, which has no markers until it is given some."""
    found = (each for each in campaign.company.audiences if each.id == page_id)
    return next(found, None) or Audience(id=page_id)


def page_faced(campaign: Campaign) -> Page | None:
    page = pages_by_id(campaign.notebook).get(campaign.company.facing)
    return page if page and not page.dead else None


def person_faced(campaign: Campaign) -> Page | None:
    """Whoever the Company is dealing with, to buy its cargo or to give a pardon."""
    page = page_faced(campaign)
    return page if page and page.kind is PageKind.PERSON else None


def facing(campaign: Campaign) -> Audience | None:
    page = page_faced(campaign)
    return audience_of(campaign, page.id) if page else None


def attitude_dice(audience: Audience, skill: str, infamy: int) -> tuple[Reason, ...]:
    """Gives an audience's Boon and Bane Dice.

    Both kinds are rolled, and only the Bane Dice are capped.
    """
    table = tables().attitude
    if skill not in table.skills and not audience.any_skill:
        return ()
    steps = [_STEPS[felt(audience, marker, infamy)] for marker in audience.markers]
    banes = min(table.most_banes, -sum(step for step in steps if step < 0))
    pool = Pool(boon=sum(step for step in steps if step > 0), bane=banes)
    reason = Reason(
        "Their Attitudes",
        pool,
        Source.HOUSE if audience.cover and audience.sponsor else Source.BOOK,
        secret=not audience.read,
        topic=Topic.ATTITUDES,
    )
    # Until the room is read even no dice are a secret, or their absence would give it away.
    return (reason,) if pool.dice or reason.secret else ()


def is_shut(audience: Audience) -> bool:
    return any(felt(audience, marker, 0) is Attitude.CLOSED for marker in audience.markers)


def reception(audience: Audience, infamy: int) -> str:
    """What someone of this Infamy can expect, in words."""
    if is_shut(audience):
        return "The door is shut. That is only for a body known to have kept such people out."
    reasons = attitude_dice(audience, "Charm", infamy)
    dice = listed([str(reason.dice) for reason in reasons if reason.dice.dice])
    hostile = any(felt(audience, marker, infamy) is Attitude.HOSTILE for marker in audience.markers)
    words = f"At Infamy {infamy}, a social check takes {dice or 'no other dice'}."
    if hostile and not audience.sponsor:
        words += " There is no credit or favour without a Sponsor."
    return words


def keep_audience(campaign: Campaign, audience: Audience) -> Campaign:
    names = [marker.name for marker in audience.markers]
    if len(set(names)) < len(names):
        raise RuleError("Each marker needs a name of its own.")
    if audience.cover and audience.cover == audience.sponsor:
        raise RuleError("Cover and a Sponsor each ease a different marker.")
    eased = {key: "" for key in ("cover", "sponsor") if getattr(audience, key) not in names}
    audience = audience.changed(**eased)
    campaign = campaign.with_game(audiences=put(campaign.company.audiences, audience))
    return (
        face(campaign, "")
        if campaign.company.facing == audience.id and is_shut(audience)
        else campaign
    )


def forget_audience(campaign: Campaign, audience_id: str) -> Campaign:
    company = campaign.company
    return campaign.with_game(
        audiences=[each for each in company.audiences if each.id != audience_id],
        facing="" if company.facing == audience_id else company.facing,
    )


def face(campaign: Campaign, audience_id: str) -> Campaign:
    """Puts the Company before an audience.

    Until the Company leaves or time passes, social checks take this audience's dice.
    """
    if audience_id and is_shut(audience_of(campaign, audience_id)):
        raise RuleError(
            "The door is shut, and there is no roll, unless Cover or a Sponsor opens it."
        )
    return campaign.with_game(facing=audience_id)


def judge_reading(campaign: Campaign, audience_id: str, result: Result) -> Ruling:
    audience, who = audience_of(campaign, audience_id), result.who or "Someone"
    them = link_of(campaign.page(audience_id))
    if not result.tally.succeeded:
        return Ruling(
            "Nothing is learned",
            logged_with_links(campaign, f"{who} cannot read {them}.", result.lines),
        )
    lines = [
        Line(label=marker.name, amount=in_words(marker), source=Source.BOOK, topic=Topic.ATTITUDES)
        for marker in audience.markers
    ]
    read = keep_audience(campaign, audience.changed(read=True))
    return Ruling(
        "The room is read",
        logged_with_links(read, f"{who} reads {them}.", (*result.lines, *lines)),
        lines=lines,
    )


def in_words(marker: Marker) -> str:
    if not marker.known_from or marker.attitude is Attitude.NEUTRAL:
        return marker.attitude
    return "Glad of a known name" if _STEPS[marker.attitude] > 0 else "Against a known name"
