"""Format 2 keeps reminders, and time that was passing, for every game alike."""

from quarterdeck_desktop.storage.migrations.plain_data import Data


def move_the_reminders(campaign: Data) -> None:
    """Takes them out of a Company's calendar, with its plan, into the campaign's diary."""
    game = campaign.get("game")
    if isinstance(game, dict) and isinstance(calendar := game.get("calendar"), dict):
        moved = [field for field in ("reminders", "plan") if field in calendar]
        campaign["diary"] = {field: calendar.pop(field) for field in moved}
