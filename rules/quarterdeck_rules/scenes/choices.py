"""Builds the player view, and lists what there is to show and to hand out.

Each game has an allowlist of its own. The scenes common to all of them are here.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from quarterdeck_rules.account import scenes as account
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import news
from quarterdeck_rules.company import scenes as company
from quarterdeck_rules.company.infamy import infamies
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.duel.scenes import duel_scene
from quarterdeck_rules.miniatures.scenes import fight_scene
from quarterdeck_rules.player_view import (
    CharacterScene,
    DiceScene,
    PartyScene,
    PictureScene,
    PlayerView,
    RecapScene,
    Scene,
)
from quarterdeck_rules.squad import scenes as squad

SceneBuilder = Callable[[Campaign], Scene | None]
"""One of an allowlist's scenes. It is asked again at every change, so what is shown stays live."""

_MASTHEADS = {"company": company.masthead, "account": account.masthead, "squad": squad.masthead}
_SHEETS: dict[str, Callable[[Campaign, str], Scene | None]] = {
    "company": company.character_scene,
    "account": account.character_scene,
    "squad": squad.sheet_scene,
}


@dataclass(frozen=True)
class SceneChoice:
    title: str
    build: SceneBuilder


def player_view(campaign: Campaign, build: SceneBuilder | None) -> PlayerView:
    return PlayerView(
        when_and_where=f"{long_date(campaign.date)} · {campaign.place}",
        masthead=_MASTHEADS[campaign.game.kind](campaign),
        scene=build(campaign) if build else None,
    )


def players(campaign: Campaign) -> list[Person]:
    return [person for person in campaign.named_crew if person.player]


def ship_sheets(campaign: Campaign) -> list[SceneChoice]:
    if campaign.game.kind == "squad":
        return [SceneChoice("The ships", squad.sea_scene)] if squad.sea_scene(campaign) else []
    scene = (
        company.company_ship_scene
        if campaign.game.kind == "company"
        else account.account_ship_scene
    )
    return [
        SceneChoice(f"The {ship.name}", partial(scene, ship_id=ship.id)) for ship in campaign.fleet
    ]


def character_sheets(campaign: Campaign) -> list[SceneChoice]:
    return [SceneChoice(person.name, partial(_sheet, person.id)) for person in players(campaign)]


def public_sheets(campaign: Campaign) -> list[SceneChoice]:
    """What anyone at the players' window may page through."""
    party = squad.party_scene if campaign.game.kind == "squad" else party_scene
    sheets = [*ship_sheets(campaign), SceneChoice("The party", party), *character_sheets(campaign)]
    sheets += [SceneChoice("The articles", company.articles_scene)] * (
        campaign.game.kind == "company"
    )
    return [sheet for sheet in sheets if sheet.build(campaign)]


def events(campaign: Campaign) -> list[SceneChoice]:
    """Whatever else there is to show just now."""
    shows = [*_of_the_main_game(campaign), SceneChoice("The duel", duel_scene)]
    shows += [SceneChoice("The sea fight", fight_scene)] * campaign.extras.miniatures
    shows += [SceneChoice("Public dice", dice_scene), SceneChoice("The recap", recap_scene)]
    return [show for show in shows if show.build(campaign)]


def posters(campaign: Campaign) -> list[SceneChoice]:
    if campaign.game.kind != "company":
        return []
    known = infamies(campaign)
    wanted = [person for person in campaign.named_crew if person.player or known[person.id]]
    return [
        SceneChoice(f"Wanted: {p.name}", partial(news.wanted_scene, person_id=p.id)) for p in wanted
    ]


def pictures(campaign: Campaign) -> list[SceneChoice]:
    return [
        SceneChoice(each.name, partial(picture_scene, file=each.file)) for each in campaign.pictures
    ]


def party_scene(campaign: Campaign) -> PartyScene | None:
    sheets = [sheet.build(campaign) for sheet in character_sheets(campaign)]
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


def _of_the_main_game(campaign: Campaign) -> Iterator[SceneChoice]:
    if campaign.game.kind == "squad":
        if campaign.squad.fight or campaign.squad.sea:
            yield SceneChoice("The battle", squad.battle_scene)
    elif campaign.game.kind == "account":
        for taken in campaign.account.prizes:
            if taken.next_step:
                yield SceneChoice(
                    f"The {taken.name}", partial(account.prize_scene, prize_id=taken.id)
                )
        yield SceneChoice("The last payout", account.payout_scene)
    else:
        prizes = campaign.company.prizes
        for prize in prizes:
            if prize.is_open or prize is prizes[-1]:
                title = f"The {prize.name}" + "’s division" * bool(prize.division)
                yield SceneChoice(title, partial(company.prize_scene, prize_id=prize.id))
        yield SceneChoice("The last vote", news.motion_scene)
        yield SceneChoice("The last verdict", news.trial_scene)
        yield SceneChoice("Debts", news.debts_scene)
