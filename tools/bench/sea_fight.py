"""A round of a sea fight, from the order to its picture on the TV."""

import random
import statistics

from PySide6.QtWidgets import QApplication

from quarterdeck_desktop.screens.fight.forecaster import Forecaster
from quarterdeck_rules.company.scenes import prize_scene
from quarterdeck_rules.company.sea_fight.arena import ARENA
from quarterdeck_rules.core.ref import Ref, RefKind
from quarterdeck_rules.samples.company import sample_company
from quarterdeck_rules.shared.scene_builder import about
from quarterdeck_rules.shared.sea_fight.attack import meet_warship
from quarterdeck_rules.shared.sea_fight.play import Ordered
from quarterdeck_rules.ship.fight.plans import guns_first
from tests.support.builders import prize_of
from tests.support.gm import let_time_pass, settle
from tools.bench.report import median, milliseconds, p95, report
from tools.bench.window import close, opened

FIGHTS = 5


def rounds(folder):
    dice, window = random.Random(1), opened(sample_company("fight"), folder)
    store, tv = window.frame.store, window.projector.window
    before, times, repaints, slices = store.campaign, [], [], []

    def forecaster():
        return window.findChild(Forecaster)

    def play(ordered):
        store.apply("A round", ordered.carry_out)
        tv.repaint()

    for fight in range(FIGHTS):
        her = before.rules.company.warships["A station ship"]
        store.apply("A warship", lambda _, her=her: meet_warship(before, ARENA, "Rose", her))
        key = prize_of(store.campaign).id
        window.frame.go(Ref(RefKind.PRIZE, key))
        window.projector.show(about(prize_scene, key))
        if not fight:
            tv.showNormal()
            tv.resize(1920, 1080)
        settle()
        while not (battle := ARENA.battle(store.campaign, prize_of(store.campaign))).ending:
            times.append(milliseconds(play, Ordered(ARENA, key, guns_first(battle), dice)))
            QApplication.processEvents()
            slices += [milliseconds(let_time_pass, forecaster(), 1) for _ in range(5)]
            repaints.append(median(window.repaint, times=3))
    plain = statistics.median(repaints)
    what = f"A round on the TV, median of {len(times)}"
    report(what, statistics.median(times), plain, "a plain repaint", 5)
    print(f"    p95 {p95(times):.1f} ms; the TV repainted unchanged: {median(tv.repaint):.1f} ms")
    report("A forecast’s hold on the window, p95", p95(slices), plain, "a plain repaint", 1)
    close(window)
