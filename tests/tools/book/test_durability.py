import shutil
from concurrent.futures import ThreadPoolExecutor

from refract_graph.state import NewsEvent, Profile
from refract_graph.tools.book import syncing
from tests.support.book import load, open_book, write_json


def names(book):
    return {profile.profile_id: profile.name for profile in book.profiles()}


def test_between_a_file_and_an_import_the_later_change_wins_with_a_warning(folder, caplog):
    root = folder([{"profile_id": "a", "name": "File"}])
    book = open_book(root)
    load(root, "profiles", "profile_id,name\na,Imported\n")
    assert book.profile("a").name == "Imported"
    assert "the imported one is later" in caplog.text
    write_json(root, "profiles/all.json", [{"profile_id": "a", "name": "Edited"}])
    assert book.profile("a").name == "Edited"
    assert "the file's one is later" in caplog.text


def test_editing_another_client_or_renaming_the_file_does_not_undo_an_import(folder):
    root = folder([{"profile_id": "a", "name": "File"}])
    load(root, "profiles", "profile_id,name\na,Imported\n")
    path = write_json(root, "profiles/all.json", [{"profile_id": "a", "name": "File"}, {"profile_id": "b"}])
    assert names(open_book(root)) == {"a": "Imported", "b": None}
    path.rename(path.with_name("renamed.json"))
    assert names(open_book(root)) == {"a": "Imported", "b": None}


def test_deleting_files_removes_their_objects_but_not_imported_or_fetched_ones(folder):
    root = folder([{"profile_id": "filed"}, {"profile_id": "both"}], [{"event_id": "filed", "title": "T"}])
    book = open_book(root)
    book.put_profiles([Profile(profile_id="both", name="Kept")])
    book.put_events([NewsEvent(event_id="fetched", title="T")])
    shutil.rmtree(root / "profiles")
    shutil.rmtree(root / "events")
    assert names(book) == {"both": "Kept"}
    assert [event.event_id for event in book.events()] == ["fetched"]


def test_imported_parts_attach_to_a_json_profile_and_outlive_its_versions(folder):
    own = {"position_id": "own", "kind": "deposit", "amount": 1}
    root = folder([{"profile_id": "a", "positions": [own]}])
    load(root, "positions", "profile_id,position_id,kind,amount\na,loan,debt,5\n")
    load(root, "counterparties", "profile_id,counterparty_id,role\na,c,supplier\n")
    write_json(root, "profiles/all.json", [{"profile_id": "a", "name": "Edited", "positions": [own]}])
    load(root, "profiles", "profile_id,city\na,Leeds\n")
    profile = open_book(root).profile("a")
    assert (profile.name, profile.city, len(profile.counterparties)) == ("Edited", "Leeds", 1)
    assert [position.position_id for position in profile.positions] == ["own", "loan"]


def test_a_position_in_both_a_file_and_an_import_follows_the_later_change(folder):
    def filed(amount):
        return [{"profile_id": "a", "positions": [{"position_id": "loan", "kind": "debt", "amount": amount}]}]

    root = folder(filed(1))
    load(root, "positions", "profile_id,position_id,amount\na,loan,2\n")
    assert [position.amount for position in open_book(root).profile("a").positions] == [2]
    write_json(root, "profiles/all.json", [filed(1)[0] | {"name": "Renamed"}])
    assert [position.amount for position in open_book(root).profile("a").positions] == [2]
    write_json(root, "profiles/all.json", filed(3))
    assert [position.amount for position in open_book(root).profile("a").positions] == [3]


def test_folders_and_the_demo_share_a_store_without_disturbing_each_other(folder, tmp_path):
    home = tmp_path / "home"
    first = open_book(folder([{"profile_id": "a", "name": "First"}], name="first"), home=home)
    second = open_book(folder([{"profile_id": "a", "name": "Second"}], name="second"), home=home)
    first.put_profiles([Profile(profile_id="shared")])
    demo = open_book(None, home=home)
    assert {"shared", "demo_tutor"} <= names(demo).keys()
    assert "a" not in names(demo)
    assert names(second) == {"a": "Second", "shared": None}
    assert names(first) == {"a": "First", "shared": None}


def test_a_view_dropped_as_abandoned_is_rebuilt(folder, tmp_path, monkeypatch):
    first = open_book(folder([{"profile_id": "a"}], name="first"), home=tmp_path / "home")
    first.put_profiles([Profile(profile_id="kept")])
    monkeypatch.setattr(syncing, "ABANDONED_AFTER_S", -1)
    open_book(folder(name="second"), home=tmp_path / "home").refresh()
    assert list(names(first)) == ["a", "kept"]


def test_a_folder_copied_with_its_store_keeps_its_imports_in_front(folder, tmp_path):
    root = folder([{"profile_id": "a", "name": "File"}])
    load(root, "profiles", "profile_id,name\na,Imported\n")
    assert names(open_book(shutil.copytree(root, tmp_path / "copy"))) == {"a": "Imported"}


def test_a_fresh_copy_of_the_folder_on_a_shared_store_does_not_undo_an_import(folder, tmp_path):
    filed, home = [{"profile_id": "a", "name": "File"}], tmp_path / "home"
    open_book(folder(filed), home=home).put_profiles([Profile(profile_id="a", name="Imported")])
    assert names(open_book(folder(filed, name="copy"), home=home)) == {"a": "Imported"}


def test_many_openers_refresh_and_write_at_once(folder):
    root = folder([{"profile_id": f"p{number}"} for number in range(50)])

    def work(number):
        book = open_book(root)
        write_json(root, f"profiles/{number}.json", {"profile_id": f"filed{number}"})
        book.put_profiles([Profile(profile_id=f"kept{number}")])
        return book.profile(f"filed{number}").profile_id

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(work, range(6))) == [f"filed{number}" for number in range(6)]
    revisions = [revision for revision, _ in open_book(root).changed_profiles(0)]
    assert len(set(revisions)) == 62
