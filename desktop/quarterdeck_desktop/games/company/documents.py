"""The Company's own scenes on paper."""

from quarterdeck_desktop.games.company.round_robin import MOST_SPOKES, paint_round_robin
from quarterdeck_desktop.paper.kinds import Documents
from quarterdeck_desktop.paper.page_writer import CENTRE, Column, PageWriter, face
from quarterdeck_desktop.theme import NIGHT
from quarterdeck_rules.company.view import ArticlesScene, WantedScene
from quarterdeck_rules.core.words import counted, roman


def _articles(page: PageWriter, scene: ArticlesScene) -> None:
    page.title(f"Articles of the {scene.ship}", scene.agreed)
    clauses = [(f"{roman(number)}.", clause) for number, clause in enumerate(scene.clauses, 1)]
    page.table((Column(0.09), Column(0.91)), clauses, size=52, ruled=False)
    page.space(40)
    page.drawing(900, lambda painter, box: paint_round_robin(painter, box, scene))
    if others := scene.signatures[MOST_SPOKES:]:
        page.heading("Also signed")
        padded = [*others, "", ""]
        threes = [padded[n : n + 3] for n in range(0, len(others), 3)]
        page.table([Column(1 / 3)] * 3, threes, ruled=False)
    if scene.marks:
        page.text(
            f"and {counted(scene.marks, 'hand')} more, by their marks", face(italic=True), CENTRE
        )


def _wanted(page: PageWriter, scene: WantedScene) -> None:
    page.space(200)
    page.double_rule()
    page.text("By order of the Crown", face(72, italic=True), CENTRE)
    page.text("WANTED", face(340, bold=True), CENTRE, NIGHT.wax)
    page.text("FOR PIRACY", face(130, bold=True), CENTRE)
    page.double_rule()
    page.space(90)
    page.text(scene.name, face(190 if len(scene.name) < 24 else 110, bold=True), CENTRE)
    page.text(scene.description, face(72, italic=True), CENTRE)
    page.space(70)
    page.text("\n".join(scene.deeds), face(62), CENTRE)
    page.space(110)
    page.double_rule()
    page.text(scene.reward, face(300, bold=True), CENTRE, NIGHT.wax)
    page.text(scene.terms, face(60, italic=True), CENTRE)
    page.double_rule()


DOCUMENTS: Documents = {ArticlesScene: _articles, WantedScene: _wanted}
