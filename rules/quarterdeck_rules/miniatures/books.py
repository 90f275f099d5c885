"""Where the aid meets the campaign: its fight and its templates."""

from quarterdeck_rules.campaign import Campaign
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.core.moves import Asker, Move, Outcome
from quarterdeck_rules.miniatures.design import Design
from quarterdeck_rules.miniatures.fight import Fight
from quarterdeck_rules.miniatures.limits import check
from quarterdeck_rules.miniatures.pieces import pieces, squared_up
from quarterdeck_rules.miniatures.reckoning import Change, Deed, Reckoning
from quarterdeck_rules.miniatures.summary import outcome_lines
from quarterdeck_rules.miniatures.tables import tables
from quarterdeck_rules.shared.board_host import BoardHost


def begin(campaign: Campaign, fight: Fight) -> Campaign:
    if campaign.miniatures.fight:
        raise RuleError("End the fight that is under way first.")
    return _with(campaign, fight=squared_up(fight))


def in_the_fight(campaign: Campaign, change: Change) -> Campaign:
    return _with(campaign, fight=squared_up(change(squared_up(campaign.miniatures.under_way))))


BOARD = BoardHost(
    saved=lambda campaign: campaign.miniatures.fight.board if campaign.miniatures.fight else None,
    keep=lambda campaign, board: in_the_fight(campaign, lambda fight: fight.changed(board=board)),
    pieces=lambda campaign: pieces(campaign.miniatures.under_way),
)


def change_scenario(campaign: Campaign, scenario: Fight) -> Campaign:
    """Takes the names, weather and notes of `scenario`. All that has been played stays."""
    fight = campaign.miniatures.under_way
    forces = [
        force.changed(name=new.name, open=new.open)
        for force, new in zip(fight.forces, scenario.forces, strict=True)
    ]
    setting = {"name": scenario.name, "weather": scenario.weather, "notes": scenario.notes}
    return _with(campaign, fight=fight.changed(forces=forces, **setting))


def as_move(deed: Deed) -> Move[Campaign]:
    def move(campaign: Campaign, asker: Asker) -> Outcome[Campaign]:
        reckoning = Reckoning(
            squared_up(campaign.miniatures.under_way), campaign.rules.miniatures, asker
        )
        deed(reckoning)
        return reckoning.outcome(in_the_fight)

    return move


def finish(campaign: Campaign, summary: str | None) -> Campaign:
    """With no summary, the log hears nothing of it."""
    aid = campaign.miniatures
    if summary is not None:
        if not summary.strip():
            raise RuleError("The summary is empty.")
        campaign = campaign.logged(
            summary, outcome_lines(aid.under_way, campaign.rules.miniatures), notable=True
        )
    return _with(campaign, fight=None)


def keep_template(campaign: Campaign, design: Design, waived: bool = False) -> Campaign:
    check(design, waived)
    rules = forget_template(campaign, design.name).rules.miniatures
    own = () if design in tables().templates else (design,)
    return campaign.with_rules(rules.changed(own_templates=(*rules.own_templates, *own)))


def forget_template(campaign: Campaign, name: str) -> Campaign:
    rules = campaign.rules.miniatures
    kept = [design for design in rules.own_templates if design.name != name]
    return campaign.with_rules(rules.changed(own_templates=kept))


def _with(campaign: Campaign, /, **changes: object) -> Campaign:
    return campaign.changed(miniatures=campaign.miniatures.changed(**changes))
