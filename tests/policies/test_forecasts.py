import pytest

from refract_graph.policies.forecasts import forecast_sentences


@pytest.mark.parametrize(
    "sentence",
    [
        "We still expect two cuts next year.",
        "Our base case is a mild recession.",
        "We have raised our inflation forecast to 3.1%.",
        "We see Brent at $70 in 2027.",
        "Inflation is projected to reach 2% in 2028.",
        "GDP will grow by 1.2% in 2027.",
        "Мы не ждём снижения ставки до весны.",
        "По нашим оценкам, инфляция замедлится до 5%.",
        "Ключевая ставка к концу 2027 года составит 10%.",
    ],
)
def test_the_authors_own_forecast_is_found(sentence):
    assert list(forecast_sentences(f"Some history. {sentence}", 2026)) == [sentence]


@pytest.mark.parametrize(
    "sentence",
    [
        "Inflation was 3.1% in September.",
        "Markets expect rates to fall to 3% by the end of 2027.",
        "The IMF forecasts that GDP will grow by 1.2% in 2027.",
        "Inflation came in above our forecast of 3%.",
        "Our previous forecast was 4%.",
        "What do we expect?",
        "We see three reasons for the rise.",
        "По прогнозу Банка России, инфляция в 2027 году составит 4%.",
        "Инфляция оказалась выше нашего прогноза.",
    ],
)
def test_history_and_other_peoples_views_are_not(sentence):
    assert list(forecast_sentences(sentence, 2026)) == []
