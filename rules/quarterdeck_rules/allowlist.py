"""Builds the player view, and lists what there is to show and to hand out.

Each game has an allowlist of its own. The scenes common to all of them are here.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from quarterdeck_rules.account import allowlist as account
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import allowlist as company
from quarterdeck_rules.company import news
from quarterdeck_rules.company.infamy import infamies
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.duel.allowlist import duel_scene
from quarterdeck_rules.miniatures.allowlist import fight_scene
from quarterdeck_rules.player_view import (
    CharacterScene,
    DiceScene,
    PartyScene,
    PictureScene,
    PlayerView,
    RecapScene,
    Scene,
)
from quarterdeck_rules.squad import allowlist as squad

Showing = Callable[[Campaign], Scene | None]
"""One of an allowlist's scenes. It is asked again at every change, so what is shown stays live."""

_MASTHEADS = {"company": company.masthead, "account": account.masthead, "squad": squad.masthead}
_SHEETS: dict[str, Callable[[Campaign, str], Scene | None]] = {
    "company": company.character_scene,
    "account": account.character_scene,
    "squad": squad.sheet_scene,
}


@dataclass(frozen=True)
class Show:
    title: str
    showing: Showing


def player_view(campaign: Campaign, showing: Showing | None) -> PlayerView:
    return PlayerView(
        when_and_where=f"{long_date(campaign.date)} · {campaign.place}",
        masthead=_MASTHEADS[campaign.game.kind](campaign),
        scene=showing(campaign) if showing else None,
    )


def players(campaign: Campaign) -> list[Person]:
    return [person for person in campaign.named_crew if person.player]


def ship_sheets(campaign: Campaign) -> list[Show]:
    if campaign.game.kind == "squad":
        return [Show("The ships", squad.sea_scene)] if squad.sea_scene(campaign) else []
    scene = (
        company.company_ship_scene
        if campaign.game.kind == "company"
        else account.account_ship_scene
    )
    return [Show(f"The {ship.name}", partial(scene, ship_id=ship.id)) for ship in campaign.fleet]


def character_sheets(campaign: Campaign) -> list[Show]:
    return [Show(person.name, partial(_sheet, person.id)) for person in players(campaign)]


def public_sheets(campaign: Campaign) -> list[Show]:
    """What anyone at the players' window may page through."""
    party = squad.party_scene if campaign.game.kind == "squad" else party_scene
    sheets = [*ship_sheets(campaign), Show("The party", party), *character_sheets(campaign)]
    sheets += [Show("The articles", company.articles_scene)] * (campaign.game.kind == "company")
    return [sheet for sheet in sheets if sheet.showing(campaign)]


def events(campaign: Campaign) -> list[Show]:
    """Whatever else there is to show just now."""
    shows = [*_of_the_main_game(campaign), Show("The duel", duel_scene)]
    shows += [Show("The sea fight", fight_scene)] * campaign.extras.miniatures
    shows += [Show("Public dice", dice_scene), Show("The recap", recap_scene)]
    return [show for show in shows if show.showing(campaign)]


def posters(campaign: Campaign) -> list[Show]:
    if campaign.game.kind != "company":
        return []
    known = infamies(campaign)
    wanted = [person for person in campaign.named_crew if person.player or known[person.id]]
    return [Show(f"Wanted: {p.name}", partial(news.wanted_scene, person_id=p.id)) for p in wanted]


def pictures(campaign: Campaign) -> list[Show]:
    return [Show(each.name, partial(picture_scene, file=each.file)) for each in campaign.pictures]


def party_scene(campaign: Campaign) -> PartyScene | None:
    sheets = [sheet.showing(campaign) for sheet in character_sheets(campaign)]
    members = tuple(sheet for sheet in sheets if isinstance(sheet, CharacterScene))
    return PartyScene(members) if members else None


def dice_scene(campaign: Campaign) -> DiceScene:
    """The last roll that was not kept from them. Dice that a secret had a part in are not drawn."""
    for entry in reversed(campaign.log):
        if not entry.secret and (
            roll := next((each for each in entry.lines if each.is_roll), None)
        ):
            hidden = any(line.secret for line in entry.lines)
            outcome = "" if roll.secret or roll.amount in entry.text else roll.amount
            return DiceScene(entry.text, outcome, () if hidden else roll.faces)
    return DiceScene("No dice have been rolled yet.", "", ())


def recap_scene(campaign: Campaign, session: int | None = None) -> RecapScene:
    """Of this game session; or of the last, if this one has only just begun."""
    public = [entry for entry in campaign.log if not entry.secret]
    if session is None:
        begun = sum(entry.session == campaign.session for entry in public) > 1
        session = campaign.session if begun else max(1, campaign.session - 1)
    days: dict[str, list[str]] = {}
    for entry in public:
        if entry.session == session:
            days.setdefault(long_date(entry.date), []).append(entry.text)
    told = tuple((day, tuple(texts)) for day, texts in days.items())
    return RecapScene(f"{campaign.name}: game session {session}", told)


def picture_scene(campaign: Campaign, file: str) -> PictureScene | None:
    """Without its name, which is the GM's own note of what it is."""
    return PictureScene(file) if any(each.file == file for each in campaign.pictures) else None


def _sheet(person_id: str, campaign: Campaign) -> Scene | None:
    return _SHEETS[campaign.game.kind](campaign, person_id)


def _of_the_main_game(campaign: Campaign) -> Iterator[Show]:
    if campaign.game.kind == "squad":
        if campaign.squad.fight or campaign.squad.sea:
            yield Show("The battle", squad.battle_scene)
    elif campaign.game.kind == "account":
        for taken in campaign.account.prizes:
            if taken.next_step:
                yield Show(f"The {taken.name}", partial(account.prize_scene, prize_id=taken.id))
        yield Show("The last payout", account.payout_scene)
    else:
        prizes = campaign.company.prizes
        for prize in prizes:
            if prize.is_open or prize is prizes[-1]:
                title = f"The {prize.name}" + "’s division" * bool(prize.division)
                yield Show(title, partial(company.prize_scene, prize_id=prize.id))
        yield Show("The last vote", news.motion_scene)
        yield Show("The last verdict", news.trial_scene)
        yield Show("Debts", news.debts_scene)
