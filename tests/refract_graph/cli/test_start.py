"""The command loads and builds only what it needs, and behaves as if it had all."""

import subprocess
import sys

import pytest
import typer

from refract_graph import cli as commands
from refract_graph import state

NAMES = sorted(typer.main.get_command(commands.app).commands)


@pytest.fixture
def started(monkeypatch, capsys):
    """Runs the entry point itself, and gives its exit code and all that it printed."""

    def start(*words):
        monkeypatch.setattr(sys, "argv", ["refract", *words])
        monkeypatch.setattr(commands, "collect_seldom", lambda: None)
        with pytest.raises(SystemExit) as stop:
            commands.main()
        return stop.value.code, "".join(capsys.readouterr())

    return start


def test_every_command_is_found_in_its_own_area():
    for name in NAMES:
        built = typer.main.get_command(commands._narrowed(name)).commands
        assert name in built and len(built) < len(NAMES)


def test_a_misspelt_command_is_still_offered_the_right_one(started):
    code, printed = started("impactd")
    assert code == 2 and "'impacted'" in printed


def test_an_error_in_a_command_is_still_one_line(started):
    assert started("impacted", "--demo") == (
        2,
        "Error: Give either an event (--event ID) or the first day of a period (--since DATE).\n",
    )


def test_every_public_contract_loads_on_first_use():
    assert [getattr(state, name).__name__ for name in state.__all__] == state.__all__
    assert not hasattr(state, "Nothing")


@pytest.mark.slow
def test_a_call_list_does_not_load_the_other_services():
    words = ["impacted", "--demo", "--since", "2000-01-01"]
    command = [sys.executable, "-X", "importtime", "-c", "from refract_graph.cli import main; main()", *words]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert "duckdb" in imports and "refract_graph.facade" not in imports and "langgraph" not in imports
