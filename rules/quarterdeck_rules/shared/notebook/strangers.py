"""A name, a trade and a want, for someone whom the GM had not thought of."""

from functools import cache

from quarterdeck_resources import FOLDER
from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.chance import Dice, pick
from quarterdeck_rules.core.model import Model
from quarterdeck_rules.core.names import person_name
from quarterdeck_rules.core.notebook import PageKind
from quarterdeck_rules.core.record import Record
from quarterdeck_rules.core.words import sentence_case
from quarterdeck_rules.shared.notebook.links import as_written
from quarterdeck_rules.shared.notebook.pages import add_page
from quarterdeck_rules.shared.roster import names_taken


class _Lists(Model):
    trades: tuple[str, ...]
    wants: tuple[str, ...]


class Stranger(Record):
    name: str
    trade: str
    want: str

    def __str__(self) -> str:
        return f"{self.name}, {self.trade}, wants {self.want}"


@cache
def _lists() -> _Lists:
    return _Lists.from_toml(FOLDER / "strangers.toml")


def suggest_a_stranger(campaign: Campaign, dice: Dice) -> Stranger:
    taken = names_taken(campaign) | {page.name for page in campaign.notebook}
    trade, want = pick(dice, _lists().trades), pick(dice, _lists().wants)
    return Stranger(person_name(dice, taken), trade, want)


def add_from_a_line(campaign: Campaign, kind: PageKind, line: str) -> Campaign:
    """Adds a page from one line of typing.

    A person's is "name, trade, anything else", of which the last is for the GM alone.
    """
    if kind is not PageKind.PERSON:
        return add_page(campaign, kind, as_written(line))
    name, _, rest = line.partition(",")
    trade, _, rest = rest.partition(",")
    about, notes = sentence_case(trade.strip()), sentence_case(rest.strip())
    return add_page(campaign, kind, as_written(name), about=about, notes=notes)
