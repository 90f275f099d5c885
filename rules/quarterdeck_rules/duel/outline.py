"""A cell's effects as an indented list, and the edits that the GM makes to it."""

from collections.abc import Callable, Iterator

from quarterdeck_rules.core.record import Record
from quarterdeck_rules.duel.effects import Effect, Effects
from quarterdeck_rules.duel.wording import Names, branch_heading, describe

Branch = tuple[tuple[int, str], ...]
"""The way down to a list of effects: at each level, which effect and which of its branches."""


class Entry(Record):
    """An effect, or with none the heading of a branch."""

    branch: Branch
    index: int
    text: str
    effect: Effect | None = None

    @property
    def place(self) -> tuple[Branch, int]:
        return self.branch, self.index

    @property
    def depth(self) -> int:
        return 2 * len(self.branch) - (self.effect is None)


def outline(effects: Effects, names: Names, branch: Branch = ()) -> Iterator[Entry]:
    for index, effect in enumerate(effects):
        yield Entry(branch, index, describe(effect, names), effect)
        for name in effect.branches:
            below = (*branch, (index, name))
            yield Entry(below, -1, branch_heading(effect, name, names))
            yield from outline(effect.branch(name), names, below)


def inserted(effects: Effects, branch: Branch, index: int, new: Effect) -> Effects:
    return _edited(effects, branch, lambda old: (*old[:index], new, *old[index:]))


def replaced(effects: Effects, branch: Branch, index: int, *new: Effect) -> Effects:
    """Replaces an effect. With nothing new, it is removed."""
    return _edited(effects, branch, lambda old: (*old[:index], *new, *old[index + 1 :]))


def raised(effects: Effects, branch: Branch, index: int) -> Effects:
    """Swaps an effect with the one before it."""

    def swap(old: Effects) -> Effects:
        return (*old[: index - 1], old[index], old[index - 1], *old[index + 1 :]) if index else old

    return _edited(effects, branch, swap)


def _edited(effects: Effects, branch: Branch, edit: Callable[[Effects], Effects]) -> Effects:
    if not branch:
        return edit(effects)
    (index, name), parent = branch[0], effects[branch[0][0]]
    parent = parent.changed(**{name: _edited(parent.branch(name), branch[1:], edit)})
    return (*effects[:index], parent, *effects[index + 1 :])
