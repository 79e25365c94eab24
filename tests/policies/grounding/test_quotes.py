import pytest

from refract_graph.policies.grounding import find_quote

TEXT = (
    "🙂 Прогноз. Мы ожидаем, что ставка оста-\nнется на уровне 14%  до декабря. 📉 The ﬁrm’s margin was -3.5% in May."
)


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ("Мы ожидаем, что ставка останется на уровне 14% до декабря.", TEXT[11 : TEXT.index(" 📉")]),
        ("The firm's margin was −3.5%", "The ﬁrm’s margin was -3.5%"),
    ],
)
def test_a_quote_is_found_past_spacing_hyphenation_and_ligatures_and_slices_back(quote, found):
    piece = find_quote(quote, TEXT)
    assert piece.text == TEXT[piece.start : piece.end] == found


@pytest.mark.parametrize(
    "quote",
    [
        "ставка останется на уровне 19% до декабря",
        "ставка останется на уровне 1",
        "ставка останется на уровне 14",
        "Мы ожидаем, что ставка вырастет",
        "margin was 3.5%",
        "3.5% in May",
        "margin was -3",
        " ",
    ],
)
def test_a_changed_or_cut_number_or_word_is_not_verbatim(quote):
    assert find_quote(quote, TEXT) is None


@pytest.mark.parametrize("quote", ["Мы ожидаем, что ставка останется", "Мы ожидаем"])
def test_a_quote_cut_to_its_first_words_is_not_whole(quote):
    assert find_quote(quote, TEXT, whole=True) is None
    assert find_quote("ставка останется на уровне 14% до декабря", TEXT, whole=True) is not None
