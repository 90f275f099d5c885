"""What a Company does again and again in its sample: checks, votes, prizes and pay days."""

from dataclasses import replace

from quarterdeck_rules.company.casualties import casualty_of
from quarterdeck_rules.company.checks import vote_check
from quarterdeck_rules.company.money import PIECE
from quarterdeck_rules.company.politics import votes
from quarterdeck_rules.company.prize import Prize, Step
from quarterdeck_rules.company.ruling import Ruling
from quarterdeck_rules.company.sea_fight.arena import ARENA, list_casualties
from quarterdeck_rules.company.steps import aftermath, appraisal, base, division, fence, spending
from quarterdeck_rules.company.steps.flow import edit_prize, skip, with_prize
from quarterdeck_rules.company.tables import PrizeClass
from quarterdeck_rules.company.voyage import victualling, yard
from quarterdeck_rules.core.ledger import CHEST
from quarterdeck_rules.core.model import Model, next_id
from quarterdeck_rules.dice.check import Check, Result
from quarterdeck_rules.dice.faces import Tally
from quarterdeck_rules.samples.script import Script
from quarterdeck_rules.samples.sea_fight import Round, fight
from quarterdeck_rules.ship.fight.terms import Ending, Quality, Temperament
from quarterdeck_rules.ship.ship import Ship

_SPREE_DAYS = 3


class Quarry(Model):
    name: str
    type: str
    port: str
    flag: str
    hands: int
    quality: Quality = Quality.GREEN
    temperament: Temperament = Temperament.MERCHANT
    goods: tuple[str, ...]
    cargo_class: PrizeClass
    notes: str
    rounds: tuple[Round, ...]
    fates: tuple[str, ...] = ()
    """Of our hands who are hurt, in place of the dice."""


class CompanyScript(Script):
    def roll(
        self, check: Check, successes: int, boons: int = 0, by: str = "", breakthrough: bool = False
    ) -> Result:
        """Gives what the table rolled for a check, with the dice that the rules handed it."""
        tally = Tally(successes=successes, boons=boons, breakthrough=breakthrough)
        if rollers := check.rollers:
            key, skill = rollers.suggested
            key = self.who(by).id if by else key
            check = replace(check, rollers=replace(rollers, suggested=(key, skill)))
        reasons = tuple(reason.line for reason in check.suggested_reasons())
        if not rollers:
            return Result(tally, reasons=reasons)
        return Result(tally, who=rollers.names[key], reasons=reasons, roller=key)

    def abide(self, ruling: Ruling) -> None:
        self.campaign = ruling.campaign
        self.accept(ruling.proposals)

    def vote(self, by: str, motion: votes.Motion | str, successes: int, boons: int = 0) -> None:
        motion = votes.Motion(motion) if isinstance(motion, str) else motion
        result = self.roll(vote_check(self.campaign, False), successes, boons, by)
        self.abide(votes.judge_vote(self.campaign, motion, result))

    def prize(self, key: str) -> Prize:
        return self.campaign.company.prize(key)

    def prepare(self, quarry: Quarry) -> str:
        """Makes up a prize that the players have yet to hear of, and gives her id."""
        key = next_id("prize", self.campaign.company.prizes)
        worth = self.campaign.rules.company.prize_classes[quarry.cargo_class]
        ship = Ship.launch(key, quarry.name, quarry.type)
        rest = quarry.model_dump(exclude={"name", "type", "rounds", "fates"})
        self.do(with_prize, Prize(id=key, ship=ship, value=worth.pieces * PIECE, **rest))
        return key

    def sight(self, quarry: Quarry) -> str:
        key = self.prepare(quarry)
        self.do(edit_prize, key, revealed=True)
        self.do(skip, key, Step.INTELLIGENCE)
        return key

    def take(self, key: str, quarry: Quarry) -> None:
        """Fights her. If tuned figures have left her untaken, the GM has her strike."""
        fight(self, ARENA, key, quarry.rounds)
        hands = next(person for person in self.campaign.crew if person.is_group)
        hurt = [casualty_of(self.campaign, hands, fate, self.dice) for fate in quarry.fates]
        self.do(list_casualties, key, hurt)
        ending = self.prize(key).fight.ending
        ending = ending if ending and ending.takes_her else Ending.STRUCK
        proposals = aftermath.propose_aftermath(self.campaign, self.prize(key), ending)
        self.do(aftermath.end_fight, key, ending)
        self.accept(proposals)

    def appraise(self, key: str) -> None:
        self.do(appraisal.appraise, key, self.roll(appraisal.appraisal_check(self.campaign), 1))

    def pay_day(self, key: str, haggling: int) -> None:
        """Sells her cargo, and shares it out."""
        self.appraise(key)
        result = self.roll(fence.fence_check(self.campaign), haggling)
        offer = fence.fence_offer(self.campaign, self.prize(key), result)
        self.do(fence.sell, key, offer)
        proposals = division.propose_pay_day(self.campaign, self.prize(key))
        self.do(division.divide, key)
        self.accept(proposals)

    def spend(self, key: str, *spendthrifts: str) -> None:
        """Gives most a short Spree, and these all that their pay will buy. Then she is closed."""
        ids = {self.who(name).id for name in spendthrifts}
        stays = [
            stay if stay.person in ids else stay.changed(days=min(stay.days, _SPREE_DAYS))
            for stay in spending.stays_for_all(self.campaign, self.prize(key), spree=True)
        ]
        self.do(spending.spend, key, stays)
        self.do(base.close_prize, key)

    def victual(self) -> None:
        """Fills the casks, if the chest will bear it."""
        if 0 < victualling.cost_to_fill(self.campaign) <= self.campaign.balance(CHEST):
            self.do(victualling.buy_provisions, victualling.days_to_fill(self.campaign))

    def repair(self) -> None:
        """Orders all the ship's repairs, if the chest will bear it."""
        ship = self.campaign.flagship
        points = yard.to_order(self.campaign, ship)
        if 0 < yard.repair_cost(self.campaign, points) <= self.campaign.balance(CHEST):
            self.do(yard.order_repairs, ship.id, points)
