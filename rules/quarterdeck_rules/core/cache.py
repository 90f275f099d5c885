"""Not working out twice what depends only on something that cannot change."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def cache_by_identity(work: Callable[[T], R]) -> Callable[[T], R]:
    """For the last few arguments, known by identity: hashing a long ledger is as slow as adding it.

    Callers share the answer, and must leave it as it is.
    """
    answers: deque[tuple[T, R]] = deque(maxlen=3)

    @wraps(work)
    def recall(argument: T) -> R:
        for asked, answer in answers:
            if asked is argument:
                return answer
        answers.appendleft((argument, answer := work(argument)))
        return answer

    return recall
