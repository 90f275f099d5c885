"""Keeping what encounters hold. A game has it in its state's `encounters`, by page."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from pydantic import JsonValue

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.record import Record

E = TypeVar("E", bound=Model)


class Prepared(Record, Generic[E]):
    model: type[E]
    encounters: Callable[[Campaign], Mapping[str, E]]

    def of(self, campaign: Campaign, page_id: str) -> E:
        return self.encounters(campaign).get(page_id) or self.model()

    def change(self, campaign: Campaign, page_id: str, /, **changes: object) -> Campaign:
        return self._put(campaign, page_id, self.of(campaign, page_id).changed(**changes))

    def kept_for(self, campaign: Campaign, page_id: str) -> JsonValue:
        return self.of(campaign, page_id).model_dump(mode="json", exclude_defaults=True)

    def keep(self, campaign: Campaign, page_id: str, data: JsonValue) -> Campaign:
        return self._put(campaign, page_id, self.model.model_validate(data or {}))

    def _put(self, campaign: Campaign, page_id: str, encounter: E) -> Campaign:
        encounters = {**self.encounters(campaign), page_id: encounter}
        if encounter == self.model():
            del encounters[page_id]
        return campaign.with_game(encounters=encounters)
