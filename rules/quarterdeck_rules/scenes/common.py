"""The scenes that every game has. Whatever is not copied here by name stays secret."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.chart.view import Whereabouts
from quarterdeck_rules.core.log import Entry
from quarterdeck_rules.core.words import long_date, sentence_case
from quarterdeck_rules.player_view import DiceScene, NewsScene, PictureScene, RecapScene, Row
from quarterdeck_rules.scenes.notebook import directory_of
from quarterdeck_rules.shared.recap import highlights, latest_session
from quarterdeck_rules.shared.voyage.grounds import name_at


def dice_scene(campaign: Campaign) -> DiceScene:
    """Shows the last public roll. Dice that a secret had a part in are not drawn."""
    for entry in reversed(campaign.log):
        if not entry.secret and (
            roll := next((each for each in entry.lines if each.is_roll), None)
        ):
            hidden = any(line.secret for line in entry.lines)
            outcome = "" if roll.secret or roll.amount in entry.text else roll.amount
            return DiceScene(entry.text, outcome, () if hidden else roll.faces)
    return DiceScene("No dice have been rolled yet.", "", ())


def rumour_scene(campaign: Campaign) -> NewsScene | None:
    """Tells where the warships were that the players last heard of."""
    rumours = [hunter.rumour for hunter in campaign.navy.hunters if hunter.rumour]
    if not rumours:
        return None
    day = max(each.date for each in rumours)
    latest = [each for each in rumours if each.date == day]
    rows = (
        Row(f"The {each.name}", sentence_case(name_at(campaign, each.at)), "last seen")
        for each in latest
    )
    return NewsScene(f"Word of {long_date(day)}", "The navy is out after us", tuple(rows), "")


def recap_scene(campaign: Campaign, session: int | None = None) -> RecapScene:
    """Tells the highlights of this game session, or of the last if this one has only just begun."""
    session = session or latest_session(campaign)
    days: dict[str, list[str]] = {}
    for entry in highlights(campaign, session):
        days.setdefault(long_date(entry.date), []).append(recap_words(campaign, entry))
    told = tuple((day, tuple(texts)) for day, texts in days.items())
    return RecapScene(f"{campaign.name}: game session {session}", told, _sailed(campaign, session))


def _sailed(campaign: Campaign, session: int) -> Whereabouts | None:
    """The track from the first day of a game session to its last, if the ship moved."""
    days = [entry.date for entry in campaign.log if entry.session == session and not entry.secret]
    if not days or not campaign.chart.track:
        return None
    from quarterdeck_rules.shared.whereabouts import track_figure

    figure = track_figure(campaign, min(days), max(days))
    return figure if figure.track else None


def recap_words(campaign: Campaign, entry: Entry) -> str:
    if entry.linked and not entry.retold:
        return directory_of(campaign).for_players(entry.linked)
    return entry.retold or entry.text


def picture_scene(campaign: Campaign, file: str) -> PictureScene | None:
    """Shows a picture without its name, which is the GM's own note of what it is."""
    return PictureScene(file) if any(each.file == file for each in campaign.pictures) else None
