"""More pegs: the cost of every split, and the totals for every number of pegs."""

from math import log
from typing import NamedTuple

from webapp import wording
from webapp.i18n import _, number
from webapp.puzzle.rules import MAX_PEGS, MIN_PEGS
from webapp.puzzle.splits import best_park, fewest_moves, is_proved_minimum, split_cost
from webapp.stage.links import Links
from webapp.stage.scenes import Scene
from webapp.views.figures import percent

MAX_LABELLED_BARS = 9


class Bar(NamedTuple):
    parked: int
    cost: str
    top: str
    style: str
    href: str


class Splits(NamedTuple):
    bars: list[Bar]
    labelled: bool
    caption: str
    fields: dict[str, str]
    parked: int


class Total(NamedTuple):
    pegs: int
    moves: str
    standing: str
    href: str
    now: bool


def standing(pegs: int) -> str:
    return _("proved minimum") if is_proved_minimum(pegs) else _("best known")


def splits_view(scene: Scene, links: Links) -> Splits:
    disks, pegs = scene.settings.disk_count, scene.settings.pegs
    chosen = scene.settings.park or best_park(disks, pegs)
    costs = {parked: split_cost(disks, pegs, parked) for parked in range(1, disks)}
    least, most = min(costs.values()), max(costs.values())
    labelled = len(costs) <= MAX_LABELLED_BARS
    before, behind = links.around("park", step=0)
    bars = [
        Bar(
            parked,
            number(cost),
            percent(round(100 - 100 * (cost / most if labelled else log(cost) / log(most)))),
            "now" if parked == chosen else "best" if cost == least else "",
            f"{before}{parked}{behind}",
        )
        for parked, cost in costs.items()
    ]
    caption = _(
        "Parking {disks} costs {moves}.",
        disks=wording.disks(chosen),
        moves=wording.moves(costs[chosen]),
    )
    if not labelled:
        caption += " " + _("The scale is logarithmic.")
    return Splits(bars, labelled, caption, links.fields("park", step=0), chosen)


def table_view(scene: Scene, links: Links) -> list[Total]:
    disks = scene.settings.disk_count
    return [
        Total(
            pegs,
            number(fewest_moves(disks, pegs)),
            standing(pegs),
            links.to(pegs=pegs, park=None, source="A", target=None, step=0),
            pegs == scene.settings.pegs,
        )
        for pegs in range(MIN_PEGS, MAX_PEGS + 1)
    ]
