import json
import re

import pytest

from tests.support.experiments import MARKS

SHEET = "labels/human/sheet.csv"


@pytest.fixture
def answered(lab):
    lab("run", "--systems", "full,single_call")
    return lab


def as_the_judge_would(lab):
    def marks(row):
        text = (lab.root / "labels/human/items" / f"{row['item']}.txt").read_text(encoding="utf-8")
        return MARKS | ({"grounding": 0, "overall": 1} if "77,000" in text else {}) | {"retelling": "нет"}

    return marks


def test_each_judge_marks_each_answer_once_without_learning_the_system(answered):
    first, second = (answered("judge", "--judges", "verifier,second") for _ in range(2))
    asked = [request for request in answered.server.requests if request.step == "judge"]

    assert first.stdout == "verifier: 4 judged\nsecond: 4 judged\n"
    assert "The judge verifier marks its own writing" in first.stderr
    assert second.stdout == "verifier: 4 kept from before\nsecond: 4 kept from before\n"
    assert sorted(request.model for request in asked) == ["second"] * 4 + ["writer"] * 4
    assert not any(re.search("single_call|validated|writer|Checks:", request.prompt) for request in asked)
    assert answered.summary()["judges"]["second"]["paired"]["single_call"]["total"]["value"] == -2


def test_a_filled_sheet_is_one_more_judge(answered):
    answered("judge")
    answered("label export")
    answered.fill(SHEET, as_the_judge_would(answered))

    assert answered("label import").stdout == "Imported 4 of 4 rows as the judge human.\n"
    [both] = answered.summary()["agreement"]
    assert (both["judges"], both["n"], both["spearman"]) == (["human", "verifier"], 4, pytest.approx(1))
    assert (both["grounding"], both["actions"]) == ({"kappa": 1, "exact": 1}, {"kappa": None, "exact": 1})


def test_a_sample_keeps_a_pairs_systems_together_and_only_the_key_names_them(answered):
    answered("label export", "--sample", 2)
    folder = answered.root / "labels/human"
    key = json.loads((folder / "key.json").read_text())["items"].values()

    assert (len({item["pair_id"] for item in key}), len({item["system"] for item in key})) == (1, 2)
    for path in (folder / "sheet.csv", *(folder / "items").iterdir()):
        assert "single_call" not in path.name + path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"grounding": 3}, "row 5, column grounding: '3' is not a whole number from 0 to 2"),
        ({"overall": ""}, "row 5: overall is empty"),
        ({"item": "item004_ffffff"}, "is not of this export"),
    ],
)
def test_one_bad_row_imports_nothing(answered, cells, cause):
    answered("label export")
    answered.fill(SHEET, lambda row: MARKS | (cells if row["item"].startswith("item004") else {}))
    result = answered("label import")
    assert (result.exit_code, cause in result.stderr, (answered.root / "judge").exists()) == (2, True, False)


def test_peoples_work_is_replaced_only_with_force(answered):
    answered("label export")
    answered.fill(SHEET, lambda row: MARKS)
    answered("label import")
    answered.fill(SHEET, lambda row: {"overall": 2})

    assert [answered(command).exit_code for command in ("label export", "label import")] == [2, 2]
    assert answered("judge", "--judges", "human", "--force").exit_code == 2
    assert answered("label import", "--force").exit_code == 0
    assert answered.summary()["judges"]["human"]["all"]["full"]["overall"]["value"] == 2


def test_marks_for_an_answer_that_has_changed_are_left_out(answered):
    answered("judge")
    profiles = answered.data / "profiles" / "all.json"
    profiles.write_text(profiles.read_text().replace("600000", "6500000"))
    answered("run", "--systems", "full")
    assert answered.summary()["judges"]["verifier"]["all"]["full"]["total"]["n"] == 1


def test_a_judges_name_stays_text_in_the_reports(answered):
    answered("judge", "--judges", "../<b>x|y")
    answered("report")

    assert "<b>" not in (answered.root / "report.html").read_text(encoding="utf-8")
    assert "## Judge ../\\<b\\>x\\|y" in (answered.root / "report.md").read_text(encoding="utf-8")
    assert len(list((answered.root / "judge").iterdir())) == 1


def test_relevance_labels_go_into_the_pairs_and_score_the_screening(lab):
    lab("pairs", "--unrelated")
    lab("run", "--systems", "builtin")
    lab("relevance export")

    def labels(row):
        if "Derby" not in row["title"]:
            return {"relevant": "да", "impact": "Высокое"}
        return {"relevant": "yes" if "600,000" in row["subject"] else "no"}

    lab.fill("relevance/sheet.csv", labels)

    assert "Imported 4 of 4 rows" in lab("relevance import").stdout
    summary = lab.summary()
    assert summary["gold_relevant"]["direct"] == pytest.approx(
        {"n": 4, "precision": 1, "recall": 2 / 3, "f1": 0.8, "kappa": 0.5}
    )
    assert (summary["gold_impact"]["builtin"]["n"], summary["gold_impact"]["builtin"]["accuracy"]) == (2, 0)
    assert "holds labels" in lab("pairs").stderr
