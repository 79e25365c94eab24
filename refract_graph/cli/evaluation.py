"""Commands: eval."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from refract_graph.cli.common import Data, progress_bar, settings_for

if TYPE_CHECKING:
    from refract_graph.evaluation.folder import Experiment
    from refract_graph.tools.context import Services

app = typer.Typer()
commands = typer.Typer(help="Measure what each part of the agent is worth.", no_args_is_help=True)
app.add_typer(commands, name="eval")

Out = Annotated[Path, typer.Option("--out", help="The experiment's folder.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same draw.")]
Workers = Annotated[int, typer.Option(min=1, max=256, help="How many to work on at once.")]


def _services(data: Path | None) -> "Services":
    from refract_graph.tools.context import Services

    return Services(settings_for(data))


def _experiment(out: Path) -> "Experiment":
    from refract_graph.evaluation.folder import Experiment

    return Experiment(out)


@commands.command()
def pairs(
    out: Annotated[Path, typer.Option(help="The file to write, or a folder for pairs.jsonl.")],
    languages: Annotated[str, typer.Option(help="Such as ru,en. Default: each subject's own.")] = "",
    sample: Annotated[int | None, typer.Option(min=1, help="Draw this many, each in every language.")] = None,
    seed: Seed = 0,
    unrelated: Annotated[bool, typer.Option("--unrelated", help="Also pair subjects that the news misses.")] = False,
    data: Data = None,
) -> None:
    """Pair each subject with the events that touch it."""
    from refract_graph.evaluation.pairs import make_pairs, write_pairs
    from refract_graph.evaluation.systems import listed

    path = out / "pairs.jsonl" if out.is_dir() or not out.suffix else out
    made = make_pairs(_services(data), languages=listed(languages), sample=sample, seed=seed, unrelated=unrelated)
    write_pairs(path, made)
    print(f"Wrote {len(made)} pairs to {path}")


@commands.command()
def run(
    out: Out,
    pairs: Annotated[Path | None, typer.Option(help="Default: pairs.jsonl in the experiment's folder.")] = None,
    systems: Annotated[str, typer.Option(help="Names with commas between, or all.")] = "full,single_call,retelling",
    workers: Workers = 4,
    force: Annotated[bool, typer.Option("--force", help="Discard these systems' answers and run them again.")] = False,
    data: Data = None,
) -> None:
    """Have each system answer each pair. Run it again to go on where it stopped."""
    from refract_graph.evaluation.running import run_experiment
    from refract_graph.evaluation.systems import systems_named

    chosen = systems_named(systems)
    with progress_bar("Pairs") as report:
        endings = run_experiment(
            _services(data), _experiment(out), chosen, pairs_file=pairs, workers=workers, force=force, report=report
        )
    for name, counts in endings.items():
        print(f"{name}: {dict(counts)}")
