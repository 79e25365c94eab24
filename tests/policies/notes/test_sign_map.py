import pytest

from refract_graph.policies.notes.conditions import Condition, UnreadableConditionError
from refract_graph.policies.notes.metrics import derive
from refract_graph.policies.notes.signs import evaluate
from refract_graph.state.evidence import Fact
from refract_graph.state.note import Framework
from tests.support.notes import FACTS, fact


def holds(when, facts=FACTS, **more):
    framework = Framework(sign_map=[{"when": when}], **more)
    return evaluate(framework, [Fact(**row) for row in facts])[0].holds


@pytest.mark.parametrize(
    ("when", "answer"),
    [
        ("headline_surprise_bp < -15", False),
        ("headline_surprise_bp <= -10", True),
        ("headline_surprise_bp ≤ −10bp", True),
        ("-15 < headline_surprise_bp < +15", True),
        ("abs(headline_surprise_pp) >= 0.1 AND core_change_bp < 0", True),
        ("core_yoy - headline_yoy = 0.2", True),
        ("headline_mom_actual > 0.25", False),
        ("payrolls_surprise_k > 50", True),
        ("payrolls_surprise_bp > 50", None),
        ("wages_surprise_bp > 0", None),
        ("wages_surprise_bp > 0 or core > 3", True),
        ("wages_surprise_bp > 0 and core > 4", False),
        ("inflation is hot", None),
    ],
)
def test_a_condition_holds_fails_or_is_unknown(when, answer):
    assert holds(when) is answer


def test_a_surprise_exactly_on_the_threshold_is_not_tipped_over_by_float_error():
    assert holds("headline_surprise_bp < -15", [fact("F-H", "Headline", 3.05, 3.2)]) is False


def test_a_name_can_be_bound_to_a_fact():
    assert holds("headline_change_bp < 0") is False
    assert holds("headline_change_bp < 0", variables={"headline": "F-HM"}) is True


@pytest.mark.parametrize("when", ["open('x') > 0", "a.b > 0", "9 ** 9 ** 9 > 0", "a[0] > 1", "(" * 400, "a_bp > 1pp"])
def test_anything_but_a_comparison_of_figures_is_refused(when):
    with pytest.raises(UnreadableConditionError):
        Condition(when)


def test_surprises_and_changes_get_ids_and_are_in_points():
    found = derive([Fact(**FACTS[0]), Fact(**FACTS[3]), Fact(id="F-X", consensus=1)])
    assert [(metric.id, metric.value, metric.unit) for metric in found] == [
        ("F-HY-SURPRISE", -0.1, "pp"),
        ("F-HY-CHANGE", 0.1, "pp"),
        ("F-EN-CHANGE", -2.5, "pp"),
    ]
