import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.insights import BORROWER, RISE
from tests.support.servers import free_port, wait_until_up

ROOT = Path(__file__).parents[2]
QUIET = {
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "LANGSMITH_TRACING": "false",
    "LANGCHAIN_TRACING_V2": "false",
    "OTEL_ENABLED": "false",
    "LANGGRAPH_METRICS_ENABLED": "false",
    "LANGGRAPH_LOGS_ENABLED": "false",
}

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """`langgraph dev` on the project's own langgraph.json."""
    folder, port = tmp_path_factory.mktemp("studio"), free_port()
    shutil.copy(ROOT / "langgraph.json", folder)
    command = [Path(sys.executable).with_name("langgraph"), "dev", "--host", "127.0.0.1", "--port", str(port)]
    env = {"PATH": os.environ["PATH"], "HOME": str(folder)} | QUIET
    with (folder / "log").open("w") as log:
        server = subprocess.Popen(
            [*command, "--no-browser", "--no-reload"],
            cwd=folder,
            env=env,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        wait_until_up(f"http://127.0.0.1:{port}/ok", server)
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client:
            yield client
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def assistant(studio, graph):
    return f"/assistants/{studio.post('/assistants/search', json={'graph_id': graph}).json()[0]['assistant_id']}"


def wait(studio, graph, thread=None, **body):
    path = f"/threads/{thread}/runs/wait" if thread else "/runs/wait"
    result = studio.post(path, json={"assistant_id": graph, **body}).json()
    assert "__error__" not in result, result
    return result


@pytest.mark.parametrize(("graph", "field"), [("insight", "profile"), ("chat", "question"), ("note", "recipe")])
def test_each_graph_has_an_input_form(studio, graph, field):
    schemas = studio.get(f"{assistant(studio, graph)}/schemas").json()

    assert field in schemas["input_schema"]["properties"]
    assert schemas["output_schema"] and schemas["state_schema"]


def test_the_drawing_shows_the_revise_loop(studio):
    edges = studio.get(f"{assistant(studio, 'insight')}/graph").json()["edges"]

    drawn = {(edge["source"], edge["target"], bool(edge.get("conditional"))) for edge in edges}
    assert {("check", target, True) for target in ("research", "revise", "finalize")} <= drawn
    assert {("research", "revise", False), ("revise", "attribute", False), ("attribute", "check", False)} <= drawn


def test_an_insight_and_a_question_on_it_complete(studio):
    run = wait(studio, "insight", input={"profile": BORROWER, "event": RISE})
    answer = wait(studio, "chat", input={"run": run["run_id"], "question": "What if rates rise by 1 pp?"})

    assert run["insight"]["money"][0]["amount"] == -500
    assert "£2,000" in answer["response"]["answer"]


def test_sign_off_is_an_interrupt(studio):
    thread = studio.post("/threads", json={}).json()["thread_id"]

    held = wait(studio, "insight", thread, input={"profile": BORROWER, "event": RISE, "require_approval": True})
    done = wait(studio, "insight", thread, command={"resume": {"decision": "approve", "by": "compliance"}})

    assert (held["status"], held["insight"]) == ("awaiting_approval", None)
    assert (done["status"], done["insight"]["approval"]["by"]) == ("done", "compliance")


def test_a_thread_remembers_its_questions(studio):
    run = wait(studio, "insight", input={"profile": BORROWER, "event": RISE})["run_id"]
    thread = studio.post("/threads", json={}).json()["thread_id"]

    wait(studio, "chat", thread, input={"run": run, "question": "What if rates rise by 1 pp?", "history": []})
    answer = wait(studio, "chat", thread, input={"run": run, "question": "and by 2?"})

    assert "£4,000" in answer["response"]["answer"]


def test_a_note_on_inline_inputs_completes(studio):
    brief = {"event_id": "cpi", "event_name": "US CPI", "release_time": "2026-12-10T13:30:00Z", "report_type": "brief"}
    fact = {"id": "F-CPI", "label": "Headline CPI", "unit": "% YoY", "actual": 3.1, "consensus": 2.9, "prior": 3.0}

    note = wait(studio, "note", input={"inputs": {"brief": brief, "data_pack": {"facts": [fact]}}})

    assert note["status"] == "done"
    assert "3.1%" in note["report"]["raw_text"]
