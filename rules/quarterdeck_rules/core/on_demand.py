"""Fields whose model is not imported, defined or built until a campaign holds one."""

from collections.abc import Callable, Iterable, Mapping

from pydantic import GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from quarterdeck_rules.core.model import Model

ModelImport = Callable[[], type[Model]]


class OnDemand:
    """Annotates a field with a function that imports its model, and validates it as that model."""

    def __init__(self, model: ModelImport) -> None:
        self._model = model

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda value: self._model().model_validate(value)
        )

    def __get_pydantic_json_schema__(self, _: object, of: GetJsonSchemaHandler) -> JsonSchemaValue:
        return of(_any_of([self._model]))


class OneOf:
    """Like `OnDemand`, for a field that holds one of several models, told apart by their `kind`."""

    def __init__(self, models: Mapping[str, ModelImport]) -> None:
        self._models = models

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        choices = {
            kind: OnDemand(model).__get_pydantic_core_schema__()
            for kind, model in self._models.items()
        }
        return core_schema.tagged_union_schema(
            choices, "kind", serialization=core_schema.simple_ser_schema("any")
        )

    def __get_pydantic_json_schema__(self, _: object, of: GetJsonSchemaHandler) -> JsonSchemaValue:
        return of(_any_of(self._models.values()))


def _any_of(models: Iterable[ModelImport]) -> CoreSchema:
    """Makes a union, even of one model, so that the JSON schema refers to each by name."""
    from pydantic import TypeAdapter

    return core_schema.union_schema([TypeAdapter(model()).core_schema for model in models])
