"""Accuracy and speed of the tagger, and false alarms of the screen for instructions.

python -m benchmarks.tagging [--data DIR] [--misses SET]
"""

import argparse
import json
import statistics
import time
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from refract_graph.policies.injection import set_aside
from refract_graph.policies.tagging import tag
from refract_graph.state.news import Tags

Row = dict[str, Any]
CASES = Path(__file__).with_name("cases")
REUTERS_FACTORS = frozenset({
    "agri", "construction", "fx", "gas", "gdp", "gold", "inflation", "labor_market", "logistics", "metals", "oil",
    "policy_rate",
})  # fmt: skip


def read_rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_headlines(path: Path) -> list[Row]:
    """A line is `headline | event type | factors | countries | industry codes`."""
    lines = [line.split("|") for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    return [
        {"title": title.strip(), "type": kind.strip(), "factors": factors.split(), "countries": countries.split(),
         "industries": industries.split()}
        for title, kind, factors, countries, industries in lines
    ]  # fmt: skip


def micro_f1(pairs: Iterable[tuple[Iterable[str], Iterable[str]]]) -> str:
    """Over (found, labelled) pairs."""
    sets = [(set(found), set(labelled)) for found, labelled in pairs]
    right = sum(len(found & labelled) for found, labelled in sets)
    given, due = (max(1, sum(len(pair[side]) for pair in sets)) for side in (0, 1))
    return f"F1 {2 * right / (given + due):.3f} (precision {right / given:.3f}, recall {right / due:.3f})"


def is_held_out(row: Row) -> bool:
    return sha256(str(row["id"]).encode()).digest()[0] % 2 == 1


def reuters_factors(tags: Tags) -> set[str]:
    return {factor.partition(":")[0] for factor in tags.macro_factors} & REUTERS_FACTORS


def report_headlines(path: Path, *, show_misses: bool) -> None:
    tagged = [(tag(row["title"], ""), row) for row in read_headlines(path)]
    print(f"{path.stem}: {len(tagged)} headlines")
    print("  factors     ", micro_f1((tags.macro_factors, row["factors"]) for tags, row in tagged))
    print("  countries   ", micro_f1((tags.countries, row["countries"]) for tags, row in tagged))
    print("  industries  ", micro_f1((tags.industry_codes, row["industries"]) for tags, row in tagged))
    print(f"  main factor  {statistics.mean(t.macro_factors[:1] == row['factors'][:1] for t, row in tagged):.3f}")
    print(f"  event type   {statistics.mean(tags.event_type == row['type'] for tags, row in tagged):.3f}")
    for tags, row in tagged if show_misses else []:
        found = {"type": tags.event_type, "factors": tags.macro_factors, "countries": tags.countries,
                 "industries": tags.industry_codes}  # fmt: skip
        if wrong := [f"{value} for {row[name]}" for name, value in found.items() if value != row[name]]:
            print("   ", row["title"], "->", "; ".join(wrong))


def report_reuters(rows: list[Row]) -> None:
    held_out = [row for row in rows if is_held_out(row)]
    tuning = [row for row in rows if not is_held_out(row)]
    seconds = []
    for name, half in (("tuning", tuning), ("held-out", held_out)):
        pairs = []
        for row in half:
            started = time.process_time()
            pairs.append((reuters_factors(tag(row["title"], row["text"])), row["factors"]))
            seconds.append(time.process_time() - started)
        print(f"Reuters, {name} half: {len(half)} stories, {micro_f1(pairs)}")
    print(f"  {statistics.median(seconds) * 1000:.1f} ms a story at the median, moves and screen included")


def report_decisions(rows: list[Row], country: str) -> None:
    right = 0
    for row in rows:
        tags = tag(row.get("title", "FOMC statement"), row["text"])
        found = (tags.event_type, tags.macro_factors[:1], tags.countries, tags.industry_codes, tags.regions)
        right += found == ("monetary_policy", ["policy_rate"], [country], [], []) and (tags.importance or 0) >= 0.6
    print(f"Rate decisions, {country}: {right} of {len(rows)} are the policy rate first, {country} only, important")


def report_screen(path: Path) -> None:
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    for mark, name in (("+", "instructions"), ("-", "look-alikes from news")):
        flagged = [bool(set_aside(line[2:])) for line in lines if line[0] == mark]
        print(f"{path.stem}: {sum(flagged)} of {len(flagged)} {name} set aside")


def report_growth() -> None:
    sentence = "Wheat prices rose in Canada on day {} as the dollar fell and farmers awaited the harvest. "
    for count in (1_000, 10_000):
        text = "".join(sentence.format(day) for day in range(count))
        started = time.process_time()
        tag("Wheat", text)
        print(f"{len(text):,} characters: {time.process_time() - started:.2f} s")


def report_real_news(folder: Path) -> None:
    rows = {name: read_rows(folder / f"{name}.jsonl") for name in ("reuters", "fomc", "key_rate_ru", "ragtruth")}
    report_reuters(rows["reuters"])
    report_decisions(rows["fomc"], "US")
    report_decisions(rows["key_rate_ru"], "RU")
    texts = {f"{row.get('title', '')}\n\n{row.get('text') or row['source']}" for part in rows.values() for row in part}
    print(f"False alarms of the screen: {sum(bool(set_aside(text)) for text in texts)} in {len(texts)} real texts")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="holds reuters, fomc, key_rate_ru and ragtruth .jsonl")
    parser.add_argument("--misses", metavar="SET", help="list the headlines of this set that were tagged otherwise")
    options = parser.parse_args()
    for path in sorted(CASES.glob("headlines_*.txt")):
        report_headlines(path, show_misses=path.stem == options.misses)
    for path in sorted(CASES.glob("instructions_*.txt")):
        report_screen(path)
    report_growth()
    if options.data:
        report_real_news(options.data)


if __name__ == "__main__":
    main()
