import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = ("nodes", "tools", "prompts", "policies", "state", "data")

pytestmark = pytest.mark.slow


def run(*command, cwd=None):
    result = subprocess.run([str(part) for part in command], capture_output=True, encoding="utf-8", cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The working tree as a repository of its own, without the links, which an install must not need."""
    copy = tmp_path_factory.mktemp("checkout")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", "-q", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-qm", "Copy", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    out = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", out, checkout)
    return next(out.glob("*.whl"))


def test_the_wheel_holds_every_file_under_one_importable_name(checkout, wheel):
    tracked = run("git", "ls-files", "refract_graph", *FOLDERS, cwd=checkout).splitlines()
    expected = {name if name.startswith("refract_graph/") else f"refract_graph/{name}" for name in tracked}

    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == expected


def test_from_a_wheel_with_only_its_own_dependencies_the_demo_and_a_host_app_run(wheel, tmp_path):
    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "install", "-q", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    for name in ("tools", "state"):
        (tmp_path / f"{name}.py").write_text(f"OWNER = 'the host’s {name}'", encoding="utf-8")
    example = (ROOT / "examples/subgraph.py").read_text(encoding="utf-8")
    (tmp_path / "host.py").write_text(
        f"{example}\nimport state, tools\nprint(tools.OWNER, state.OWNER)", encoding="utf-8"
    )

    assert "£1,000" in run("env/bin/refract", "demo")
    invoked, awaited, own = run("env/bin/python", "host.py").splitlines()
    assert "£1,000" in invoked and awaited == invoked
    assert own == "the host’s tools the host’s state"


def test_from_a_git_url_the_demo_runs(checkout, tmp_path):
    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "install", "-q", "--no-deps", f"git+{checkout.as_uri()}")
    # The dependencies are borrowed, since the wheel's test has installed them for real.
    [site] = tmp_path.glob("env/lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    assert str(site) in run("env/bin/python", "-c", "import refract_graph.nodes as nodes; print(nodes.__file__)")
    assert "£1,000" in run("env/bin/refract", "demo")
