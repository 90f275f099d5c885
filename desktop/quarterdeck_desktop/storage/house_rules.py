"""A campaign's house rules as a file of their own, to be taken to another campaign."""

from pathlib import Path
from typing import Literal

from quarterdeck_desktop.errors import StorageError
from quarterdeck_desktop.storage.files import read_whole, write_whole
from quarterdeck_desktop.storage.parsing import parse_as
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.game_rules import GameRules
from quarterdeck_rules.core.model import Model, RuleError
from quarterdeck_rules.saved_games import RulesByGame


class RulesFile(Model):
    format: Literal[2]
    """The same number as a campaign's, since both hold the same rules."""
    house_rules: RulesByGame
    """Only the games that the file names are taken from it."""


def export_house_rules(campaign: Campaign, path: Path) -> None:
    """Writes the house rules of the games in play."""
    games = {rules.GAME: rules for rules in campaign.rules_in_play}
    text = RulesFile(format=2, house_rules=games).model_dump_json(indent=1)
    write_whole(path, f"{text}\n".encode())


def read_house_rules(path: Path) -> list[GameRules]:
    """Reads the rules of each game that the file names."""
    try:
        file = parse_as(RulesFile, read_whole(path), "a file of house rules", "house rules")
    except RuleError as error:
        raise StorageError(f"{path.name} could not be opened. {error}") from error
    return list(file.house_rules.values())
