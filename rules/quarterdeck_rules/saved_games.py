"""Each main game's saved state and every game's house rules, imported only for a game in play."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Self, cast

from pydantic import ConfigDict, GetCoreSchemaHandler, GetPydanticSchema, RootModel, field_validator
from pydantic_core import CoreSchema, core_schema

from quarterdeck_rules.core.game_rules import GameRules
from quarterdeck_rules.core.on_demand import OnDemand, OneOf
from quarterdeck_rules.core.saved import GameState
from quarterdeck_rules.miniatures.state import Wargame

if TYPE_CHECKING:
    from quarterdeck_rules.account.house import AccountRules
    from quarterdeck_rules.account.state import Account
    from quarterdeck_rules.company.everyday_house import EverydayRules
    from quarterdeck_rules.company.house import CompanyRules
    from quarterdeck_rules.company.state import Company
    from quarterdeck_rules.duel.house import DuelRules
    from quarterdeck_rules.miniatures.house import MiniaturesRules
    from quarterdeck_rules.squad.house import SquadRules
    from quarterdeck_rules.squad.state import Squad


def _company() -> type[GameState]:
    from quarterdeck_rules.company.state import Company

    return Company


def _account() -> type[GameState]:
    from quarterdeck_rules.account.state import Account

    return Account


def _squad() -> type[GameState]:
    from quarterdeck_rules.squad.state import Squad

    return Squad


def _company_rules() -> type[GameRules]:
    from quarterdeck_rules.company.house import CompanyRules

    return CompanyRules


def _account_rules() -> type[GameRules]:
    from quarterdeck_rules.account.house import AccountRules

    return AccountRules


def _squad_rules() -> type[GameRules]:
    from quarterdeck_rules.squad.house import SquadRules

    return SquadRules


def _duel_rules() -> type[GameRules]:
    from quarterdeck_rules.duel.house import DuelRules

    return DuelRules


def _miniatures_rules() -> type[GameRules]:
    from quarterdeck_rules.miniatures.house import MiniaturesRules

    return MiniaturesRules


_STATES = {"company": _company, "account": _account, "squad": _squad, "miniatures": lambda: Wargame}
_RULES = {
    "company": _company_rules,
    "account": _account_rules,
    "squad": _squad_rules,
    "duels": _duel_rules,
    "miniatures": _miniatures_rules,
}
GAMES, MAIN_GAMES = tuple(_RULES), tuple(_STATES)

if TYPE_CHECKING:
    MainGameState = Company | Account | Squad | Wargame
else:
    MainGameState = Annotated[GameState, OneOf(_STATES)]


def _by_game(_: object, handler: GetCoreSchemaHandler) -> CoreSchema:
    fields = {
        game: core_schema.typed_dict_field(
            handler.generate_schema(Annotated[GameRules, OnDemand(rules)]), required=False
        )
        for game, rules in _RULES.items()
    }
    return core_schema.typed_dict_schema(fields, extra_behavior="forbid")


RulesByGame = Annotated[dict[str, GameRules], GetPydanticSchema(_by_game)]


class HouseRules(RootModel[RulesByGame]):
    """Every game's switches and tables, as this campaign has them. A game left out is as usual."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @field_validator("root")
    @classmethod
    def _only_the_unusual(cls, games: RulesByGame) -> RulesByGame:
        return {game: rules for game, rules in games.items() if rules != rules.usual()}

    @property
    def company(self) -> "CompanyRules":
        return cast("CompanyRules", self.of("company"))

    @property
    def company_everyday(self) -> "EverydayRules":
        """Gives the part of `company` that the Table reads, without making the usual rest."""
        from quarterdeck_rules.company.everyday_house import EverydayRules

        return self.company if "company" in self.root else EverydayRules.usual()

    @property
    def account(self) -> "AccountRules":
        return cast("AccountRules", self.of("account"))

    @property
    def squad(self) -> "SquadRules":
        return cast("SquadRules", self.of("squad"))

    @property
    def duels(self) -> "DuelRules":
        return cast("DuelRules", self.of("duels"))

    @property
    def miniatures(self) -> "MiniaturesRules":
        return cast("MiniaturesRules", self.of("miniatures"))

    def of(self, game: str) -> GameRules:
        return self.root.get(game) or _usual_rules(game)

    def having(self, rules: GameRules) -> Self:
        return self.model_validate(self.root | {rules.GAME: rules})


@cache
def _usual_rules(game: str) -> GameRules:
    return _RULES[game]().usual()
