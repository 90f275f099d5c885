"""Timing, and setting a figure beside its baseline."""

import statistics
import time


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def median(work, *arguments, times=7):
    return statistics.median(milliseconds(work, *arguments) for _ in range(times))


def in_turns(timed, things, times):
    """Gives the median for each. They take turns, since the machine's speed wanders."""
    rounds = [[timed(thing) for thing in things] for _ in range(times)]
    return map(statistics.median, zip(*rounds, strict=True))


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def report(what, figure, baseline, against, most, unit="ms"):
    ratio = figure / baseline
    verdict = "ok" if ratio <= most else "OVER"
    print(
        f"{what:<44}{figure:>9.2f} {unit:<3} {against:<22}{baseline:>9.2f} {unit:<3}"
        f"{ratio:>7.2f}×  of {most:g}  {verdict}",
        flush=True,
    )
