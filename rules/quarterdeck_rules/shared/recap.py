"""The few things from a game session that are worth telling again."""

from collections.abc import Sequence

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.log import Entry, EntryKind
from quarterdeck_rules.core.model import find
from quarterdeck_rules.shared.chronicle import edit_entry, opening_words, write_note

MOST_PROPOSED, FEWEST_PROPOSED = 6, 3
_TOLD = (EntryKind.MOMENTOUS, EntryKind.NOTABLE, EntryKind.NOTE)


def latest_session(campaign: Campaign) -> int:
    """This game session, or the last if this one has only just begun."""
    begun = len(_public(campaign, campaign.session)) > 1
    return campaign.session if begun else max(1, campaign.session - 1)


def highlights(campaign: Campaign, session: int) -> list[Entry]:
    """The entries that are proposed, with those the GM has put in, less those taken out."""
    public = _public(campaign, session)
    undecided = [entry for entry in public if entry.in_recap is None]
    if len(undecided) < len(public):
        # The GM has been over it, and these came afterwards.
        chosen = _foremost([entry for entry in undecided if entry.kind in _TOLD], FEWEST_PROPOSED)
    else:
        chosen = _proposed(public)
    proposed = {entry.id for entry in chosen}
    return [e for e in public if (e.id in proposed if e.in_recap is None else e.in_recap)]


def retell(campaign: Campaign, entry_id: str, words: str) -> Campaign:
    return edit_entry(choose(campaign, entry_id, True), entry_id, retold=words.strip())


def choose(campaign: Campaign, entry_id: str, in_recap: bool) -> Campaign:
    """Puts an entry in the recap or takes it out. The rest of the recap stays as it is."""
    session = find(reversed(campaign.log), entry_id).session
    return edit_entry(_as_it_stands(campaign, session), entry_id, in_recap=in_recap)


def add_highlight(campaign: Campaign, session: int, words: str) -> Campaign:
    """Adds a note to that game session, on its last day, and puts it in the recap."""
    days = [entry.date for entry in campaign.log if entry.session == session] or [campaign.date]
    campaign = write_note(_as_it_stands(campaign, session), words, secret=False)
    return edit_entry(campaign, campaign.log[-1].id, session=session, date=days[-1], in_recap=True)


def propose_afresh(campaign: Campaign, session: int) -> Campaign:
    """Forgets what the GM chose and reworded in one recap."""
    return campaign.changed(
        log=[
            entry.changed(in_recap=None, retold="") if entry.session == session else entry
            for entry in campaign.log
        ]
    )


def _as_it_stands(campaign: Campaign, session: int) -> Campaign:
    """Makes what is proposed the GM's own choice, so that one change does not reshuffle it."""
    told = {entry.id for entry in highlights(campaign, session)}
    undecided = {entry.id for entry in _public(campaign, session) if entry.in_recap is None}
    if not undecided:
        return campaign
    return campaign.changed(
        log=[e.changed(in_recap=e.id in told) if e.id in undecided else e for e in campaign.log]
    )


def _public(campaign: Campaign, session: int) -> list[Entry]:
    return [entry for entry in campaign.log if entry.session == session and not entry.secret]


def _proposed(public: Sequence[Entry]) -> list[Entry]:
    """Takes notable events and notes, spread over the evening, and makes up a quiet one."""
    best = [entry for entry in public if entry.kind in _TOLD]
    if len(best) >= FEWEST_PROPOSED:
        return _foremost(best, MOST_PROPOSED)
    # An outcome has working behind it. A roll is only a step on the way to one.
    rest = [e for e in public if e.kind not in _TOLD and not any(line.is_roll for line in e.lines)]
    outcomes = [entry for entry in rest if entry.lines]
    best += _spread(outcomes, MOST_PROPOSED - len(best))
    plain = [e for e in rest if not e.lines and e.text != opening_words(e.session)]
    return best + _spread(plain, FEWEST_PROPOSED - len(best))


def _foremost(entries: Sequence[Entry], most: int) -> list[Entry]:
    """Takes every momentous event, however many, and spreads the rest over any room left."""
    momentous = [entry for entry in entries if entry.kind is EntryKind.MOMENTOUS]
    rest = [entry for entry in entries if entry.kind is not EntryKind.MOMENTOUS]
    return momentous + _spread(rest, max(0, most - len(momentous)))


def _spread(entries: Sequence[Entry], most: int) -> list[Entry]:
    """Picks so many, evenly spaced, ending with the last."""
    if len(entries) <= most:
        return list(entries)
    return [entries[(step + 1) * len(entries) // most - 1] for step in range(most)]
