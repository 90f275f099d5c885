"""What the passing of days does to the notebook's threads."""

from quarterdeck_rules.core.explain import Source
from quarterdeck_rules.shared.days.passage import Passage
from quarterdeck_rules.shared.notebook.pages import falling_due
from quarterdeck_rules.shared.notebook.topics import Topic


def threads_fall_due(passage: Passage) -> None:
    """Stops the clock on the day that a thread falls due."""
    for day, thread in falling_due(passage.campaign):
        if day == passage.campaign.date and passage.today(
            thread.id, f"stop for “{thread.name}”", Source.YOURS, topic=Topic.THREADS, weighty=True
        ):
            passage.stops.append(f"{thread.name} falls due")
