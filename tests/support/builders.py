"""Campaigns and rolls that many tests start from."""

from quarterdeck_rules.company.founding import Founding, Officer, found_company
from quarterdeck_rules.company.prize import Prize
from quarterdeck_rules.company.signing import sign
from quarterdeck_rules.company.steps.flow import with_prize
from quarterdeck_rules.core.explain import carry_out
from quarterdeck_rules.core.model import next_id
from quarterdeck_rules.dice.check import Result
from quarterdeck_rules.dice.faces import Tally
from quarterdeck_rules.ship.ship import Ship

OFFICERS = {
    "Captain": "Salazar",
    "Quartermaster": "Lacroix",
    "Master": "Inês",
    "Boatswain": "Dunn",
    "Gunner": "Okoro",
    "Carpenter": "Cuffee",
    "Surgeon": "Marsh",
}


def company_of_60():
    """The book's company: 60 hands and 64 shares, under the standard articles."""
    officers = tuple(Officer(office, name, name == "Cuffee") for office, name in OFFICERS.items())
    return sign(found_company("test", Founding("Dagger", officers, size=60)))


def with_own(campaign, game="", /, **changes):
    """Some house rules, of the main game unless another is named."""
    return campaign.with_rules(campaign.rules.of(game or campaign.game.kind).changed(**changes))


def add_prize(campaign, name="Providence", **fields):
    key = next_id("prize", campaign.company.prizes)
    usual = {"hands": 22, "goods": ("rum", "linen", "sugar"), "cargo_class": "Fair", "value": 32000}
    prize = Prize(id=key, ship=Ship.launch(key, name, "Brigantine"), **(usual | fields))
    return with_prize(campaign, prize)


def prize_of(campaign):
    return campaign.company.prizes[-1]


def who(campaign, name):
    return next(person for person in campaign.people if name in (person.name, person.title))


def purse(campaign, name):
    """In pieces."""
    return campaign.balance(who(campaign, name).id) / 8


def rolled(successes, boons=0, by=None, **events):
    tally = Tally(successes=successes, boons=boons, **events)
    return Result(tally, who=by.name, roller=by.id) if by else Result(tally)


def enact(ruling):
    """With the ticks left as they come."""
    return carry_out(ruling.campaign, [each for each in ruling.proposals if each.ticked])


class Loaded:
    """Dice that show these numbers in turn, and then ones."""

    def __init__(self, *numbers):
        self.numbers = list(numbers)

    def randint(self, low, high):
        number = self.numbers.pop(0) if self.numbers else low
        assert low <= number <= high
        return number
