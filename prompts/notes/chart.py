"""The geometry of a note's chart. The export's template draws it as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil, floor, log10

from refract_graph.policies.notes.metrics import level
from refract_graph.policies.notes.periods import whole_period
from refract_graph.prompts.notes.facts import FactWords
from refract_graph.prompts.notes.ledger import group_of
from refract_graph.prompts.notes.values import figure, say
from refract_graph.state.evidence import Fact
from refract_graph.state.note import History

WIDTH, HEIGHT = 680, 260
LEFT, RIGHT, TOP, BOTTOM = 56, 52, 16, 32
MAX_LINES, MAX_GROUPS = 5, 4
MAX_TICKS = 7
BAR_WIDTH = 34

Label = tuple[float, float, str]


@dataclass
class Chart:
    """Each line, bar and legend entry starts with the number of its colour."""

    title: str
    legend: list[tuple[int, str]]
    grid: list[Label]
    ticks: list[Label] = field(default_factory=list)
    lines: list[tuple[int, str]] = field(default_factory=list)
    bars: list[tuple[int, float, float, float]] = field(default_factory=list)
    values: list[Label] = field(default_factory=list)
    caption: str = ""


class _Axis:
    def __init__(self, values: Sequence[float]) -> None:
        low, high = min(values), max(values)
        rough = (high - low or abs(high) or 1) / 4
        power = 10 ** floor(log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        first = floor(low / step)
        self.marks: list[float] = [round(step * n, 10) for n in range(first, max(ceil(high / step), first + 1) + 1)]

    def y(self, value: float) -> float:
        share = (value - self.marks[0]) / (self.marks[-1] - self.marks[0])
        return round(HEIGHT - BOTTOM - share * (HEIGHT - TOP - BOTTOM), 1)

    def grid(self, unit: str | None, language: str) -> list[Label]:
        return [(LEFT, self.y(mark), figure(mark, unit, language)) for mark in self.marks]


def chart_of(history: Sequence[History], facts: Sequence[Fact], language: str) -> Chart | None:
    """Lines when the inputs have a history; otherwise bars for the main facts."""
    drawn = [line for line in history if sum(value is not None for value in line.points.values()) > 1]
    if drawn:
        return _lines([line for line in drawn if line.unit == drawn[0].unit][:MAX_LINES], language)
    main = sorted(
        (fact for fact in facts if level(fact) is not None), key=lambda fact: (bool(group_of(fact)), fact.tier)
    )
    alike = [fact for fact in main if len({(f.unit, f.tier, group_of(f)) for f in (fact, main[0])}) == 1]
    return _bars(alike[:MAX_GROUPS], language) if alike else None


def _lines(history: Sequence[History], language: str) -> Chart:
    periods = list(dict.fromkeys(period for line in history for period in line.points))
    axis = _Axis([value for line in history for value in line.points.values() if value is not None])
    x = {period: round(LEFT + n * (WIDTH - LEFT - RIGHT) / (len(periods) - 1), 1) for n, period in enumerate(periods)}
    legend = list(enumerate(line.label for line in history))
    chart = Chart(say(language, "export.chart"), legend, axis.grid(history[0].unit, language))
    for period in periods[:: -ceil(len(periods) / MAX_TICKS)]:
        chart.ticks.append((x[period], HEIGHT - 10, str(whole_period(period) or period)))
    for colour, line in enumerate(history):
        points = [(x[period], value) for period, value in line.points.items()]
        stretches = [list(run) for _, run in groupby(points, key=lambda point: point[1] is None)]
        known = [[(at, value) for at, value in run if value is not None] for run in stretches if run[0][1] is not None]
        # A point is written twice, so that one which stands alone still shows.
        chart.lines += [(colour, " ".join(f"{at},{axis.y(value)}" for at, value in [run[0], *run])) for run in known]
        at, last = known[-1][-1]
        if all(abs(axis.y(last) + 4 - y) > 11 for _, y, _ in chart.values):
            chart.values.append((at + 24, axis.y(last) + 4, figure(last, line.unit, language, 1)))
        if len(known) > 1 or stretches[-1][0][1] is None:
            chart.caption = say(language, "export.gap")
    return chart


def _bars(facts: Sequence[Fact], language: str) -> Chart:
    roles = ("actual", "consensus", "prior")
    groups = [[(n, v) for n, v in enumerate((level(f), f.consensus, f.prior)) if v is not None] for f in facts]
    axis = _Axis([0, *(value * 1.08 for group in groups for _, value in group)])
    legend = [(n, say(language, f"table.{roles[n]}")) for n in sorted({n for group in groups for n, _ in group})]
    chart = Chart(say(language, "export.chart_facts"), legend, axis.grid(facts[0].unit, language))
    span = (WIDTH - LEFT - RIGHT) / len(facts)
    for place, (fact, group) in enumerate(zip(facts, groups, strict=True)):
        middle, words = LEFT + span * (place + 0.5), FactWords(fact, language)
        room = int(span / 7)
        chart.ticks.append((middle, HEIGHT - 10, words.label if len(words.label) <= room else f"{words.label[:room]}…"))
        for index, (colour, value) in enumerate(group):
            left = middle + (index - len(group) / 2) * (BAR_WIDTH + 6) + 3
            top, bottom = sorted((axis.y(value), axis.y(0)))
            chart.bars.append((colour, left, top, max(round(bottom - top, 1), 1)))
            chart.values.append((left + BAR_WIDTH / 2, top - 4, words.amount(value)))
    return chart
