"""Times `impacted` and scenarios against one plain DuckDB query and against the last release, and `feed` by itself.

python -m benchmarks.screening [--sizes 100000 1000000] [--release DIR] [--keep DIR]

Each figure is taken in a process of its own, so that its peak memory can be read. Linux and macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import books
from benchmarks.workloads import REFRACT, measure
from refract_graph.facade import Refract
from refract_graph.tools.context import Services
from refract_graph.tools.settings import Settings

MILLION = 1_000_000
COMPARED_UP_TO = 100_000
"""Beyond this the release needs many minutes and gigabytes."""
COLD_STARTS = 5

HERE = Path(__file__).parent

Figures = dict[str, Any]


@contextmanager
def _variables(tree: Path | None) -> Iterator[dict[str, str]]:
    """With which `refract_graph` is this tree's or the release's."""
    with TemporaryDirectory() as first:
        # The release's package alone, since its tree has benchmarks of its own.
        Path(first, "refract_graph").symlink_to((tree or HERE.parent) / "refract_graph")
        yield {"PYTHONPATH": os.pathsep.join((first, str(HERE.parent)))}


def run(work: str, folder: Path, size: int, tree: Path | None = None) -> Figures:
    """One of the functions of `screening_runs.py`, with this tree's code or the release's."""
    # -P keeps the working folder, which is this tree, off the path.
    command = [sys.executable, "-P", str(HERE / "screening_runs.py"), work, str(folder), str(size)]
    with _variables(tree) as variables:
        done = subprocess.run(command, env=os.environ | variables, stdout=subprocess.PIPE, check=True)
    return dict(json.loads(done.stdout.splitlines()[-1]))


def csv_process(folder: Path, variables: dict[str, str]) -> Figures:
    """The command as a user waits for it, with the interpreter's start, the imports and the exit."""
    data = folder.resolve()
    done = measure(
        *REFRACT, "impacted", "--event", "rise", "--data", data, "--csv", data / "impacted.csv", cores=None, **variables
    )
    return {"s": done.seconds, "cpu": done.cpu_seconds, "mb": done.peak_bytes / 2**20}


def cold_starts(*subjects: tuple[Path, Path | None]) -> list[Figures]:
    """For each book and tree. They take turns, so that a busy machine slows them alike. Each figure is a median."""
    with ExitStack() as stack:
        # An installed package has bytecode and a checkout may have none, so a turn that is not counted writes it.
        compiled = {"PYTHONPYCACHEPREFIX": stack.enter_context(TemporaryDirectory())}
        commands = [(folder, stack.enter_context(_variables(tree)) | compiled) for folder, tree in subjects]
        _, *turns = ([csv_process(*command) for command in commands] for _ in range(1 + COLD_STARTS))
    return [{key: median(one[key] for one in runs) for key in runs[0]} for runs in zip(*turns, strict=True)]


def prepared(root: Path, size: int, tree: Path | None = None) -> Path:
    folder = root / f"{'release' if tree else 'book'}-{size}"
    if not (folder / "complete").exists():
        folder.mkdir(parents=True, exist_ok=True)
        run("generate", folder, size, tree)
        (folder / "complete").touch()
    return folder


def report(name: str, figures: Figures, verdict: str = "") -> None:
    print(
        f"{name:<34} {figures['s']:>8.3f} s {figures['cpu']:>8.3f} s CPU {figures['mb']:>6.0f} MB  {verdict}",
        flush=True,
    )


def against(ratio: float, words: str, is_met: bool, target: int, applies: bool) -> str:
    return f"{ratio:.1f} {words}" + (f" ({'meets' if is_met else 'MISSES'} {target})" if applies else "")


def impacted(root: Path, size: int, release: Path | None) -> dict[str, Figures]:
    print(f"\n{size:,} clients", flush=True)
    folder = prepared(root, size)
    found = {"Building the table": run("build", folder, size)}
    report("Building the table", found["Building the table"])
    warm = run("warm", folder, size)
    report("The plain query", warm["plain"])
    for name, key, most in (("Top 50, warm", "top", 3), ("Two shocks with totals, warm", "scenario", 5)):
        ratio, found[name] = warm[key]["s"] / warm["plain"]["s"], warm[key]
        report(name, warm[key], against(ratio, "times the plain query", ratio <= most, most, size == MILLION))
    report("Top 50 after one client changes", run("changed", folder, size))
    old = prepared(root, size, release) if release and size <= COMPARED_UP_TO else None
    alone, *released = cold_starts((folder, None), *([(old, release)] if old else []))
    report("Full CSV, from a cold start", alone, against(alone["mb"], "MB", alone["mb"] < 400, 400, size == MILLION))
    for before in released:
        ratio = before["s"] / alone["s"]
        report("The same, the release", before, against(ratio, "times slower", ratio >= 10, 10, size == COMPARED_UP_TO))
    for name, work, least in (("Full CSV", "full_csv", 10), (f"--since, {books.PERIOD_ITEMS} stories", "period", 15)):
        found[name], verdict = run(work, folder, size), ""
        if old:
            before = run(work, old, size, release)
            report(f"{name}, the release", before)
            ratio = before["s"] / found[name]["s"]
            verdict = against(ratio, "times faster", ratio >= least, least, size == COMPARED_UP_TO)
        report(name, found[name], verdict)
    return found


def growth(by_size: dict[int, dict[str, Figures]]) -> None:
    for small, large in pairwise(sorted(by_size)):
        print(f"\nFrom {small:,} to {large:,} clients, {large / small:.0f} times as many")
        for name, figures in by_size[large].items():
            times, memory = (figures[key] / by_size[small][name][key] for key in ("s", "mb"))
            print(f"{name:<34} {times:>5.1f} times the time, {memory:.1f} times the memory")


def feed(size: int) -> None:
    with TemporaryDirectory() as folder:
        settings = Settings(data_dir=Path(folder))
        Services(settings).book.put_events(books.news(size))
        profile = next(
            one for one in books.profiles(100) if one.country == "GB" and one.positions and one.counterparties
        )
        refract, times = Refract(settings), []
        for _ in range(2):
            start = time.process_time()
            refract.feed(profile, as_of=books.LAST_DAY)
            times.append(time.process_time() - start)
    print(f"\nfeed, {size:,} news items: {times[0]:.1f} s of CPU at first, {times[1]:.2f} s after")


@contextmanager
def _root(kept: Path | None) -> Iterator[Path]:
    with TemporaryDirectory() as temporary:
        yield kept.resolve() if kept else Path(temporary)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100_000, 1_000_000], help="Of the book.")
    parser.add_argument("--news", type=int, nargs="*", default=[10_000], help="Sizes of the archive for `feed`.")
    parser.add_argument("--release", type=Path, help="The released source tree, unpacked.")
    parser.add_argument("--keep", type=Path, help="A folder in which generated books are kept and found again.")
    options = parser.parse_args()
    with _root(options.keep) as root:
        growth({size: impacted(root, size, options.release and options.release.resolve()) for size in options.sizes})
    for size in options.news:
        feed(size)


if __name__ == "__main__":
    main()
