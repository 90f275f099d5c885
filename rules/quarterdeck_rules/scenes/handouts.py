"""What can be put on paper. It is made of the same scenes as the players' screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from quarterdeck_rules.account.scenes import payout_scene
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.company import scenes as company
from quarterdeck_rules.duel.table import ROWS, Weapon
from quarterdeck_rules.player_view import Scene, TableScene
from quarterdeck_rules.scenes import choices
from quarterdeck_rules.scenes.choices import SceneBuilder


@dataclass(frozen=True)
class Handout:
    title: str
    builders: Sequence[SceneBuilder]
    """Each starts a page."""

    def scenes(self, campaign: Campaign) -> list[Scene]:
        return [scene for build in self.builders if (scene := build(campaign))]


def handouts(campaign: Campaign) -> list[Handout]:
    return [handout for handout in _all(campaign) if handout.builders]


def duel_table(campaign: Campaign, weapon: Weapon) -> TableScene:
    cells = ((row, campaign.rules.duels.cell(weapon, row)) for row in ROWS)
    names = {"you": "the favourite", "foe": "the underdog"}
    return TableScene(
        title=f"Duels with {weapon.plural}",
        about="Roll a d100, and add the favourite’s bonus less the underdog’s.",
        headings=("Row", "Result", "Rule"),
        rows=tuple((str(row), _told(cell.text, names), cell.source) for row, cell in cells),
    )


def _told(text: str, names: dict[str, str]) -> str:
    for key, name in names.items():
        text = text.replace(f"{{{key}}}", name)
    return ". ".join(sentence[:1].upper() + sentence[1:] for sentence in text.split(". "))


def _all(campaign: Campaign) -> Iterator[Handout]:
    yield Handout("Ship sheets", [show.build for show in choices.ship_sheets(campaign)])
    yield Handout("Character sheets", [show.build for show in choices.character_sheets(campaign)])
    if campaign.game.kind == "company":
        yield Handout(
            "The articles", [company.articles_scene] * bool(campaign.company.articles.editions)
        )
        for prize in reversed(campaign.company.prizes):
            scene = partial(company.prize_scene, prize_id=prize.id)
            yield Handout(f"Pay list: the {prize.name}", [scene] * bool(prize.division))
    if campaign.game.kind == "account":
        yield Handout("Pay list", [payout_scene] * bool(campaign.account.last_payout))
    yield from (Handout(poster.title, [poster.build]) for poster in choices.posters(campaign))
    if campaign.extras.duels:
        yield Handout("The duel table", [partial(duel_table, weapon=weapon) for weapon in Weapon])
    for session in range(campaign.session, 0, -1):
        yield Handout(
            f"Recap of game session {session}", [partial(choices.recap_scene, session=session)]
        )
