"""Builds the player view, and lists what there is to show, from the games in play."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.people import Person
from quarterdeck_rules.core.words import long_date
from quarterdeck_rules.games import in_play, main_game
from quarterdeck_rules.player_view import CharacterScene, PartyScene, PlayerView
from quarterdeck_rules.scenes.chart import chart_scene
from quarterdeck_rules.scenes.common import dice_scene, picture_scene, recap_scene, rumour_scene
from quarterdeck_rules.scenes.notebook import page_scene
from quarterdeck_rules.shared.game import SceneChoice
from quarterdeck_rules.shared.scene_builder import SceneBuilder, about


def player_view(campaign: Campaign, build: SceneBuilder | None) -> PlayerView:
    return PlayerView(
        when_and_where=f"{long_date(campaign.date)} · {campaign.place}",
        masthead=main_game(campaign).masthead(campaign),
        scene=build(campaign) if build else None,
    )


def all_choices(campaign: Campaign) -> list[SceneChoice]:
    """Everything that the GM could show just now."""
    return [
        *events(campaign),
        *public_sheets(campaign),
        *posters(campaign),
        *pinned_pages(campaign),
        *pictures(campaign),
    ]


def players(campaign: Campaign) -> list[Person]:
    return [person for person in campaign.named_crew if person.player]


def ship_sheets(campaign: Campaign) -> list[SceneChoice]:
    return list(main_game(campaign).ship_sheets(campaign))


def character_sheets(campaign: Campaign) -> list[SceneChoice]:
    scene = main_game(campaign).character_scene
    return [SceneChoice(person.name, about(scene, person.id)) for person in players(campaign)]


def public_sheets(campaign: Campaign) -> list[SceneChoice]:
    """What anyone at the players' window may page through."""
    game = main_game(campaign)
    party = SceneChoice("The party", game.party_scene or party_scene)
    sheets = [*ship_sheets(campaign), party, *character_sheets(campaign), *game.documents(campaign)]
    sheets.append(SceneChoice("The chart", chart_scene))
    return [sheet for sheet in sheets if sheet.build(campaign)]


def events(campaign: Campaign) -> list[SceneChoice]:
    """What is happening in each game, and then the navy, the dice and the recap."""
    found = [choice for game in in_play(campaign) for choice in game.events(campaign)]
    found += [
        SceneChoice("Word of the navy", rumour_scene),
        SceneChoice("Public dice", dice_scene),
        SceneChoice("The recap", recap_scene),
    ]
    return [choice for choice in found if choice.build(campaign)]


def posters(campaign: Campaign) -> list[SceneChoice]:
    return list(main_game(campaign).posters(campaign))


def pinned_pages(campaign: Campaign) -> list[SceneChoice]:
    pages = (page for page in campaign.notebook if page.pinned and page.known)
    return [SceneChoice(page.name, about(page_scene, page.id)) for page in pages]


def pictures(campaign: Campaign) -> list[SceneChoice]:
    return [SceneChoice(each.name, about(picture_scene, each.file)) for each in campaign.pictures]


def party_scene(campaign: Campaign) -> PartyScene | None:
    sheets = [sheet.build(campaign) for sheet in character_sheets(campaign)]
    members = tuple(sheet for sheet in sheets if isinstance(sheet, CharacterScene))
    return PartyScene(members) if members else None
