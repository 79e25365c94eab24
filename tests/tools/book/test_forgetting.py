import json

import pytest

from refract_graph.facade import Refract
from refract_graph.state.errors import NotFoundError
from refract_graph.tools.store import blobs, exchanges, runs
from tests.support.book import load, open_book, write_json

NEWS = {"event_id": "rise", "title": "Bank of England raises Bank Rate by 0.25 percentage points to 4.25%"}


def test_nothing_of_a_forgotten_client_is_left_in_the_stores_files(folder):
    root = folder(events=[NEWS])
    load(root, "profiles", "profile_id,name,country\nzq_client,Zqname Ltd,GB\nother,Other Ltd,GB\n")
    load(
        root, "positions", "profile_id,kind,label,amount,currency,rate_type\nzq_client,debt,Zqloan,5000,GBP,floating\n"
    )
    refract, store = Refract.from_dir(root), open_book(root).store
    gone, kept = (refract.analyze(client, "rise", anyway=True).run_id for client in ("zq_client", "other"))
    request = {"request_key": "k", "cache_key": "c", "step": "plan", "reply": {}, "cost": 0}
    exchanges.put(store, run_id="stray", profile_id="zq_client", messages=[("user", "Zqname Ltd")], **request)

    def stored():
        return b"".join(path.read_bytes() for path in (root / ".refract").glob("*.db*")).lower()

    assert b"zqname" in stored()
    refract.forget("zq_client")
    assert not any(word in stored() for word in (b"zq_client", b"zqname", b"zqloan", gone.encode()))
    assert blobs.digest("Zqname Ltd").encode() not in stored()
    assert (exchanges.cached(store, "c"), runs.find(store, gone)) == (None, None)
    assert runs.get(store, kept).profile_id == refract.profile("other").profile_id


def test_a_client_in_a_json_file_stays_forgotten_and_the_file_is_named(folder, cli):
    clients = [{"profile_id": "a"}, {"profile_id": "b", "group_members": ["a"]}]
    root = folder(clients)
    result = cli("forget", "--profile", "a", "--data", root)
    assert f"still stands in {root / 'profiles/all.json'}" in result.stderr
    assert "still name it: b" in result.stderr
    assert json.loads((root / "profiles/all.json").read_text()) == clients
    write_json(root, "profiles/all.json", [*clients, {"profile_id": "c"}])
    book = open_book(root)
    assert [profile.profile_id for profile in book.profiles()] == ["b", "c"]
    with pytest.raises(NotFoundError, match="still holds a forgotten client"):
        book.profile("a")


def test_a_forgotten_client_can_be_imported_afresh_without_the_old_positions(folder):
    root = folder([{"profile_id": "a", "name": "Old"}])
    load(root, "positions", "profile_id,kind,amount\na,debt,5\n")
    Refract.from_dir(root).forget("a")
    load(root, "profiles", "profile_id\na\n")
    profile = open_book(root).profile("a")
    assert (profile.name, profile.positions) == (None, [])


def test_forgetting_an_unknown_id_is_an_error(folder, cli):
    result = cli("forget", "--profile", "acme_lt", "--data", folder([{"profile_id": "acme_ltd"}]))
    assert (result.exit_code, "Did you mean 'acme_ltd'" in result.stderr) == (2, True)


def test_the_packaged_demo_stays_whole(cli):
    assert "part of the packaged demo" in cli("forget", "--profile", "demo_tutor").stderr
    assert "demo_tutor" in cli("profiles").stdout
