"""What one more day does for the wounded."""

from quarterdeck_rules.company.body import criticals
from quarterdeck_rules.company.topics import Topic
from quarterdeck_rules.core.chance import throw
from quarterdeck_rules.core.model import RuleError
from quarterdeck_rules.shared.days import healing
from quarterdeck_rules.shared.days.passage import Passage


def require_attended(passage: Passage) -> None:
    """Refuses to let the day end while a player has an injury to roll, or anyone is dying."""
    for person, _ in criticals.unrolled(passage.campaign):
        if person.player:
            raise RuleError(f"{person.name} has a Critical Injury to roll. It is due on the Table.")
    if dying := criticals.the_dying(passage.campaign):
        person, _ = dying[0]
        raise RuleError(f"{person.name} is dying, and that is settled today. See the Table.")


def heal(passage: Passage) -> None:
    rules = passage.campaign.rules.company
    healing.heal(passage, rules.healing, rules.source("healing"), Topic.HEALING)


def roll_injuries(passage: Passage) -> None:
    """Rolls the Critical Injuries of those whom no player rolls for, and stops for the dying."""
    for number, (person, waiting) in enumerate(criticals.unrolled(passage.campaign)):
        if not person.player:
            d10 = throw(passage.dice_today(f"injury {person.id} {number}"), 10)
            ruling = criticals.judge_critical(passage.campaign, person.id, waiting, d10)
            passage.campaign = ruling.campaign
            passage.offer(ruling.proposals)
    passage.stops += [f"{p.name} is dying." for p, _ in criticals.the_dying(passage.campaign)]
