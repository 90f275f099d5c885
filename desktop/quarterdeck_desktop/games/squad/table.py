"""Freeport Squad's Table."""

from collections.abc import Iterator
from functools import partial

from quarterdeck_desktop.desk import Desk, Due
from quarterdeck_desktop.games.squad import places
from quarterdeck_desktop.games.squad.deferred import add_foes, offer_spoils, share_treasure
from quarterdeck_desktop.games.squad.places import Matter
from quarterdeck_desktop.screens.table import TableScreen
from quarterdeck_desktop.widgets.buttons import Button
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.core.words import counted, figure, sentence_case
from quarterdeck_rules.squad.fighters import conditions, enemies, name_of, party
from quarterdeck_rules.squad.harm import perils
from quarterdeck_rules.squad.port import in_gold
from quarterdeck_rules.squad.sea import ship_of
from quarterdeck_rules.squad.spoils import is_won


class SquadTable(TableScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk,
            [
                Button("Treasure", lambda: share_treasure(self, desk), "coins"),
                Button("Add foes", lambda: add_foes(self, desk), "plus", "main"),
            ],
            sheets=places.PARTY,
            nothing_due="Nothing is waiting. Add foes when a fight is coming.",
        )

    def about(self, campaign: Campaign) -> str:
        return f"adventure {campaign.squad.adventure}"

    def players(self, campaign: Campaign) -> Iterator[tuple[str, str, str, str]]:
        for who in party(campaign):
            figures = f"{figure(who.hp)} / {who.most_hp} · {in_gold(campaign.balance(who.id))}"
            state = sentence_case(", ".join(conditions(who)))
            yield who.id, name_of(campaign, who), state or who.concept, figures

    def due(self, campaign: Campaign) -> Iterator[Due]:
        squad = campaign.squad
        if not party(campaign):
            yield "The party has nobody in it yet.", "Make a character", Ref(Matter.NEW_CHARACTER)
        for peril in perils(campaign):
            yield peril.text, "Decide", Ref(RefKind.PERSON, peril.key)
        for who in party(campaign):
            if not who.standing and not who.dying:
                state = f"{name_of(campaign, who)} is unconscious, at {figure(who.hp)}."
                yield state, "See to them", Ref(RefKind.PERSON, who.id)
        if is_won(campaign):
            yield "The fight is won.", "Take the spoils", partial(offer_spoils, self, self.desk)
        elif squad.fight:
            yield f"A fight is in round {squad.fight.round}.", "Carry on", places.FIGHT
        elif squad.sea:
            enemy = ship_of(campaign, squad.sea.theirs).name
            yield f"A sea battle is on, against the {enemy}.", "Carry on", places.SEA
        elif foes := enemies(campaign):
            yield f"Ready for a fight: {counted(len(foes), 'foe')}.", "Begin", places.FIGHT
        for who in party(campaign):
            if who.poison and not squad.fight:
                yield (
                    f"{name_of(campaign, who)} is poisoned.",
                    "See to it",
                    Ref(RefKind.PERSON, who.id),
                )
        if squad.between_adventures:
            yield "The party is between adventures.", "Spend the gold", places.PORT
