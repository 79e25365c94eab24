import random

import numpy as np
import pytest
from scipy import stats

from refract_graph.evaluation import statistics
from refract_graph.evaluation.digits import unsourced


def draws(seed, count=40, high=12):
    chance = random.Random(seed)
    return [chance.randint(0, high) for _ in range(count)]


@pytest.mark.parametrize(("wins", "losses"), [(0, 1), (8, 0), (5, 5), (3, 11), (620, 580)])
def test_the_sign_test_agrees_with_scipy(wins, losses):
    assert statistics.sign_test(wins, losses) == pytest.approx(stats.binomtest(wins, wins + losses).pvalue)


@pytest.mark.parametrize("seed", range(3))
def test_spearman_agrees_with_scipy_when_there_are_ties(seed):
    one = draws(seed)
    other = [a + b for a, b in zip(one, draws(seed + 9), strict=True)]
    assert statistics.spearman(one, other) == pytest.approx(stats.spearmanr(one, other).statistic)


@pytest.mark.parametrize(("hits", "trials"), [(0, 8), (3, 8), (8, 8), (17, 280)])
def test_wilsons_interval_agrees_with_scipy(hits, trials):
    found = statistics.share_of([[index < hits] for index in range(trials)])
    assert (found.low, found.high) == pytest.approx(stats.binomtest(hits, trials).proportion_ci(method="wilson"))


def test_the_bootstrap_agrees_with_scipy_within_its_noise():
    values = draws(1)
    found = statistics.mean_of([[value] for value in values])
    theirs = stats.bootstrap([values], np.mean, method="percentile", rng=0).confidence_interval
    assert (found.low, found.high) == pytest.approx(theirs, abs=0.12)
    assert statistics.percentile(values, 0.9) == pytest.approx(np.percentile(values, 90))


def test_a_case_in_two_languages_does_not_narrow_the_interval():
    once, twice = (statistics.mean_of([[value] * copies for value in draws(2)]) for copies in (1, 2))
    assert (twice.low, twice.high, twice.n) == (pytest.approx(once.low), pytest.approx(once.high), 2 * once.n)


@pytest.mark.parametrize("high", [1, 2, 4])
def test_kappa_agrees_with_its_definition_on_a_table_of_counts(high):
    one = draws(3, high=high)
    other = [a if keep else b for a, b, keep in zip(one, draws(4, high=high), draws(5, high=1), strict=True)]
    scale = np.arange(high + 1)
    table = stats.contingency.crosstab(one, other, levels=[scale, scale]).count
    weights = np.subtract.outer(scale, scale) ** 2
    expected = 1 - (weights * table).sum() / (weights * stats.contingency.expected_freq(table)).sum()
    assert statistics.kappa(one, other) == pytest.approx(expected)


def test_what_is_undefined_is_none_and_not_zero_or_one():
    assert statistics.kappa([2, 2], [2, 2]) is None
    assert statistics.spearman([1, 1, 1], [1, 2, 3]) is None
    assert statistics.spearman([], []) is None
    assert statistics.sign_test(0, 0) is None
    assert statistics.mean_of([]).value is None
    assert statistics.mean_of([[3]]) == (3, None, None, 1)
    assert statistics.retrieval([True], [False]) == {"precision": None, "recall": 0, "f1": 0}


@pytest.mark.parametrize(
    ("text", "invented"),
    [
        ("£1.2m, or 1,200,000, at 4.25% [N1]", []),
        ("1,2 млн ₽ под 4,25%", []),
        ("£1.2bn at 4.5%", ["1.2", "4.5"]),
        ("about £1,300,000", ["1,300,000"]),
    ],
)
def test_a_number_is_unsourced_by_its_value_and_not_its_spelling(text, invented):
    assert unsourced([text], ["The loan is 1 200 000, and the rate 4.25%."]) == invented
