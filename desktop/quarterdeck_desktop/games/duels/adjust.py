"""How a duellist's bonus is made up, and the GM's changes to it in mid-duel."""

from PySide6.QtWidgets import QWidget

from quarterdeck_desktop.desk import Desk
from quarterdeck_desktop.games.duels.figures import Figures
from quarterdeck_desktop.games.duels.ticked import ticked_list
from quarterdeck_desktop.widgets.choices import Choice
from quarterdeck_desktop.widgets.dialogs import Dialog
from quarterdeck_desktop.widgets.explanation import Explanation
from quarterdeck_desktop.widgets.fields import number_field, text_field
from quarterdeck_desktop.widgets.layout import STRETCH, Card, column, row, scrolled
from quarterdeck_desktop.widgets.text import note
from quarterdeck_rules.core.explain import Proposal
from quarterdeck_rules.duel import running
from quarterdeck_rules.duel.duellist import Duellist, Mark
from quarterdeck_rules.duel.effects import Modifier, Span
from quarterdeck_rules.duel.topics import Topic
from quarterdeck_rules.duel.wording import SPANS, burden


def adjust_a_duellist(parent: QWidget, desk: Desk, seat: int) -> None:
    duel = running.under_way(desk.campaign)
    duellist = duel.duellists[seat]
    figures = Figures("their").display(duellist)
    by, reason = number_field("Modifier", -200, 200).display(0), text_field("Reason")
    lasts = Choice[Span]("How long", SPANS).display("duel")
    reason.setPlaceholderText("Why, if you like")

    bare = duellist.keeping(lambda mark: mark.is_fate)
    borne = [mark for mark in duellist.marks if not mark.is_fate]
    kept, marks = ticked_list([_keeping(n, mark) for n, mark in enumerate(borne, 1)])

    def keep() -> None:
        modifier = Modifier(by=by.value(), lasts=lasts.value())
        changed = figures.given_to(kept.carry_out(bare))
        label = f"Adjust {duellist.name}"
        desk.store.apply(label, running.adjust, seat, changed, modifier, reason.value())

    working = Explanation(compact=True).display(duellist.bonus_explained(duel.weapon))
    bears = Card("What they bear", marks if borne else note("Nothing so far."), STRETCH)
    bears.aside.say("untick to lift it" if borne else "")
    Dialog(parent, duellist.name, "Keep these", keep, width=900).present(
        row((Card("Bonus", scrolled(column(working, STRETCH))), 1), (bears, 1), gap=12),
        row(
            (Card("Figures", figures, STRETCH), 1),
            (Card("A modifier of your own", row(by, lasts, STRETCH), reason), 1),
            gap=12,
        ),
        focus=by,
    )


def _keeping(number: int, mark: Mark) -> Proposal[Duellist]:
    # Numbered, because two that read alike are still two.
    text = f"{number}. {mark.cause}: {burden(mark)}"
    return Proposal(text, mark.source, lambda duellist: duellist.marked(mark), topic=Topic.RANK)
