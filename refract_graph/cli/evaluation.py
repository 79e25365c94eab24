"""Commands: eval."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from refract_graph.cli.common import Data, Lang, progress_bar, settings_for

if TYPE_CHECKING:
    from refract_graph.evaluation.folder import Experiment
    from refract_graph.tools.context import Services

app = typer.Typer()
commands = typer.Typer(help="Measure what each part of the agent is worth.", no_args_is_help=True)
label = typer.Typer(help="Have people mark answers on the judges' rubric.", no_args_is_help=True)
relevance = typer.Typer(help="Have people say which news concerns whom.", no_args_is_help=True)
commands.add_typer(label, name="label")
commands.add_typer(relevance, name="relevance")
app.add_typer(commands, name="eval")

Out = Annotated[Path, typer.Option("--out", help="The experiment's folder.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same draw.")]
Workers = Annotated[int, typer.Option(min=1, max=256, help="How many to work on at once.")]
Systems = Annotated[str | None, typer.Option(help="Names with commas between. Default: all that were run.")]
Name = Annotated[str, typer.Option(help="Whose marks they are. Each person gets a name.")]
Sheet = Annotated[Path | None, typer.Option("--file", help="The sheet, if not in its usual place.")]
Replace = Annotated[bool, typer.Option("--force", help="Replace what is there.")]

_ENDINGS = {
    "answered": "answered",
    "judged": "judged",
    "kept": "kept from before",
    "stood_in": "written by the built-in author after the model failed",
    "failed": "failed",
}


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
    from refract_graph.evaluation.pairs import make_pairs, refuse_to_lose_labels, write_pairs
    from refract_graph.evaluation.systems import listed

    path = out / "pairs.jsonl" if out.is_dir() or not out.suffix else out
    refuse_to_lose_labels(path)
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
    _tell(endings)


@commands.command()
def judge(
    out: Out,
    judges: Annotated[str, typer.Option(help="Models' aliases or ids, with commas between.")] = "verifier",
    systems: Systems = None,
    workers: Workers = 4,
    force: Annotated[bool, typer.Option("--force", help="Judge again what has been judged.")] = False,
    data: Data = None,
) -> None:
    """Have models mark each answer, without knowing which system gave it."""
    from refract_graph.evaluation.judging import judge_answers
    from refract_graph.evaluation.systems import listed

    services, names = _services(data), listed(judges)
    with progress_bar("Answers") as report:
        endings = judge_answers(
            services, _experiment(out), names, systems=systems, workers=workers, force=force, report=report
        )
    _tell(endings)


@label.command("export")
def export_labels(
    out: Out,
    name: Name = "human",
    systems: Systems = None,
    sample: Annotated[int | None, typer.Option(min=1, help="How many answers. Default: all.")] = None,
    seed: Seed = 0,
    lang: Lang = None,
    file: Sheet = None,
    force: Replace = False,
) -> None:
    """Write a blinded, shuffled sheet for a person to mark."""
    from refract_graph.evaluation.labels import export_sheet

    experiment, language = _experiment(out), _services(None).language(lang)
    sheet, count = export_sheet(
        experiment, name, language, systems=systems, sample=sample, seed=seed, file=file, force=force
    )
    print(f"Wrote {count} rows to {sheet}. Hand it over with {experiment.labels(name) / 'items'}, but not key.json.")


@label.command("import")
def import_labels(out: Out, name: Name = "human", file: Sheet = None, force: Replace = False) -> None:
    """Take a filled sheet in as one more judge."""
    from refract_graph.evaluation.labels import import_sheet

    taken, exported = import_sheet(_experiment(out), name, file=file, force=force)
    print(f"Imported {taken} of {exported} rows as the judge {name}.")


@relevance.command("export")
def export_relevance(
    out: Out, lang: Lang = None, file: Sheet = None, force: Replace = False, data: Data = None
) -> None:
    """Write a sheet that asks whether each event concerns its subject, and how much."""
    from refract_graph.evaluation.relevance import export_sheet

    services = _services(data)
    sheet, count = export_sheet(services, _experiment(out), services.language(lang), file=file, force=force)
    print(f"Wrote {count} rows to {sheet}. Fill in relevant (yes or no) and impact (low, medium or high).")


@relevance.command("import")
def import_relevance(out: Out, file: Sheet = None, force: Replace = False) -> None:
    """Write a filled sheet into the pairs, as gold_relevant and gold_impact."""
    from refract_graph.evaluation.relevance import import_sheet

    experiment = _experiment(out)
    taken, possible = import_sheet(experiment, file=file, force=force)
    print(f"Imported {taken} of {possible} rows into {experiment.pairs_file}.")


@commands.command()
def report(
    out: Out,
    reference: Annotated[str | None, typer.Option(help="Compare with this system. Default: full, if run.")] = None,
    judges: Annotated[str, typer.Option(help="Names with commas between. Default: all.")] = "",
) -> None:
    """Write report.md, report.html and summary.json."""
    from refract_graph.evaluation.report import write_report
    from refract_graph.evaluation.systems import listed

    for path in write_report(_experiment(out), reference, listed(judges)):
        print(f"Wrote {path}")


def _tell(endings: Mapping[str, Mapping[Any, int]]) -> None:
    """Exits with 1 if a model failed, since a script should not go on to report as if it had not."""
    for name, counts in endings.items():
        told = ", ".join(f"{counts[key]} {words}" for key, words in _ENDINGS.items() if counts.get(key))
        print(f"{name}: {told or 'nothing to do'}")
    if any(counts.get("failed") or counts.get("stood_in") for counts in endings.values()):
        raise typer.Exit(1)
