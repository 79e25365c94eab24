import json
import socket

import pytest

from tests.support.api import ASK, client_for, two_desks
from tests.support.insights import RISE
from tests.support.servers import free_port

JSON = {"Content-Type": "application/json"}
BRIEF = {"event_id": "cpi", "event_name": "CPI", "release_time": "2026-01-01T00:00:00Z", "report_type": "cpi"}


@pytest.fixture
def api(folder):
    with client_for(two_desks(folder, "[server]\nmax_body_mb = 0.1\nmax_upload_mb = 0.2")) as client:
        yield client


def test_a_bad_body_gets_422_with_its_cause(api):
    def fact(number):
        return f'{{"text": "It is 3%.", "sources": [{{"id": "F", "actual": {number}}}]}}'

    causes = [
        ("/insights", json.dumps(ASK | {"ablation": "no_rules"}), "ablation"),
        ("/insights", json.dumps(ASK | {"config": {"rule_checks": False}}), "config"),
        ("/insights", json.dumps(ASK | {"news": RISE}), "either event_id or news"),
        ("/insights", json.dumps(ASK | {"role": "pirate"}), "pirate"),
        ("/insights", '{"profile_id": ', "not valid JSON"),
        ("/v1/research", '{"topic": "x", "recipe": "brief_comment", "ablation": "no_rules"}', "ablation"),
        ("/events", '{"title": "A\\u0000BC"}', "body.title holds a NUL"),
        ("/events", '{"title": "AB\\ud800C"}', "not valid JSON"),
        ("/events", b'{"title": "AB\xffC"}', "UTF-8"),
        ("/events", '{"title": "Old", "published_at": "0001-01-01T00:00:00+05:00"}', "year"),
        ("/events", "[" * 100 + "]" * 100, "nested"),
        ("/events", "[" * 10_000, "not valid JSON"),
        *(("/verify", fact(number), "finite") for number in ("NaN", "1e999", "9" * 400)),
        ("/verify", fact("9" * 5000), "not valid JSON"),
        ("/impacted", "{}", "one of event_id"),
    ]
    for path, body, cause in causes:
        reply = api.post(path, content=body, headers=JSON)
        assert (reply.status_code, cause in reply.text) == (422, True), (body[:80], reply.text)
    assert api.get("/jobs").json() == []


@pytest.mark.parametrize(("actual", "status"), [(1e18, 200), (1e29, 422), ("1e300", 422)])
def test_a_note_on_a_vast_figure_is_no_server_error(api, actual, status):
    inputs = {"brief": BRIEF, "data_pack": {"facts": [{"id": "F-A", "actual": actual, "prior": f"-{actual}"}]}}
    reply = api.post("/v1/research", json={"topic": "", "recipe": "deep_research", "inputs_override": inputs})
    assert reply.status_code == status


def test_a_bad_address_gets_4xx(api):
    statuses = {
        "/profiles/a%00b": 422,
        "/jobs?profile_id=%00": 422,
        "/jobs/%ED%A0%80": 404,
        f"/events?offset={'9' * 30}": 422,
        "/profiles/north_mill/feed?since=soon": 422,
        "/profiles/north_mill/feed?language=xx": 422,
        "/verify": 405,
        "/no/such%00page": 404,
    }
    assert {path: api.get(path).status_code for path in statuses} == statuses


def test_a_form_is_told_to_be_json(api):
    assert "Content-Type: application/json" in api.post("/insights", data=ASK).json()["detail"]


def test_a_large_body_gets_413_whether_or_not_it_states_its_length(api):
    assert api.post("/verify", content=b" " * 150_000, headers=JSON).status_code == 413
    assert api.post("/verify", content=iter([b" " * 50_000] * 3), headers=JSON).status_code == 413
    table = "profile_id,summary\n" + "".join(f"p{number},{'x' * 990}\n" for number in range(150))
    assert api.post("/import/profiles", files={"file": ("a.csv", table)}).json()["imported"] == 150
    assert api.post("/import/profiles", files={"file": ("a.csv", table * 2)}).status_code == 413


def test_the_url_of_pasted_news_is_never_fetched(api):
    with socket.create_server(("127.0.0.1", 0)) as site:
        news = {"title": RISE["text"], "url": f"http://127.0.0.1:{site.getsockname()[1]}/story"}
        insight = api.post("/insights?wait=true", json={"profile_id": "north_mill", "news": news}).json()
        assert news["url"] in [source["url"] for source in insight["sources"]]
        site.setblocking(False)
        with pytest.raises(BlockingIOError):
            site.accept()


def test_a_sibling_service_that_is_down_gets_502(folder):
    root = two_desks(folder, f'[notes.macro_data]\nbase_url = "http://127.0.0.1:{free_port()}"\nretries = 0')
    (root / "notes").mkdir()
    (root / "notes/topics.yaml").write_text(json.dumps([{"topic": "cpi", "brief": BRIEF}]))
    reply = client_for(root).post("/v1/research", json={"topic": "cpi", "recipe": "brief_comment"})
    assert (reply.status_code, "macro" in reply.json()["detail"]) == (502, True)


def test_a_broken_store_gets_503(api):
    with api.app.state.server.services.store.write() as connection:
        connection.exec_driver_sql("DROP TABLE runs")
    reply = api.get("/jobs")
    assert (reply.status_code, "cannot be used" in reply.json()["detail"]) == (503, True)


def test_a_port_in_use_is_explained(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1])
    assert (result.exit_code, "Choose another" in result.stderr) == (2, True)
