"""Where the aid meets the campaign: its fight, its templates and its house rules."""

from collections.abc import Mapping

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.miniatures.design import Design
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.limits import check
from quarterdeck_rules.miniatures.reckoning import Answer, Change, Deed, Reckoning
from quarterdeck_rules.miniatures.summary import outcome_lines
from quarterdeck_rules.miniatures.tables import Bomb, tables


def begin(campaign: Campaign, fight: Fight) -> Campaign:
    if campaign.miniatures.fight:
        raise RuleError("End the fight that is under way first.")
    return _with(campaign, fight=fight)


def in_the_fight(campaign: Campaign, change: Change) -> Campaign:
    return _with(campaign, fight=change(campaign.miniatures.under_way))


def reckon(campaign: Campaign, deed: Deed, answers: Mapping[str, Answer]) -> Reckoning:
    reckoning = Reckoning(campaign.miniatures.under_way, campaign.miniatures.rules, answers)
    deed(reckoning)
    return reckoning


def finish(campaign: Campaign, summary: str | None) -> Campaign:
    """With no summary, the log hears nothing of it."""
    aid = campaign.miniatures
    if summary is not None:
        if not summary.strip():
            raise RuleError("The summary is empty.")
        campaign = campaign.logged(summary, outcome_lines(aid.under_way, aid.rules))
    return _with(campaign, fight=None)


def keep_template(campaign: Campaign, design: Design, waived: bool = False) -> Campaign:
    check(design, waived)
    others = forget_template(campaign, design.name).miniatures.own_templates
    return _with(
        campaign, own_templates=others if design in tables().templates else (*others, design)
    )


def forget_template(campaign: Campaign, name: str) -> Campaign:
    kept = [design for design in campaign.miniatures.own_templates if design.name != name]
    return _with(campaign, own_templates=kept)


def set_rules(campaign: Campaign, /, **changes: object) -> Campaign:
    return _with(campaign, rules=campaign.miniatures.rules.changed(**changes))


def set_tables(campaign: Campaign, mine_dice: int, stink_bombs: tuple[Bomb, ...]) -> Campaign:
    return set_rules(
        campaign,
        own_mine_dice=None if mine_dice == tables().mine_dice else mine_dice,
        own_stink_bombs=None if stink_bombs == tables().stink_bombs else stink_bombs,
    )


def _with(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.changed(miniatures=campaign.miniatures.changed(**changes))
