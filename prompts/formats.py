"""Numbers, money, dates and lists as a reader of the language writes them."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache

from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_currency, format_decimal

_LOCALES = {"en": "en_GB", "ru": "ru_RU"}
# en_GB writes "US$", which is right for a mixed book; roubles and yuan keep their codes.
_WHOLE_MONEY = {"en": "¤#,##0", "ru": "#,##0\xa0¤"}


@lru_cache(maxsize=4096)
def number(value: float | Decimal, language: str) -> str:
    return format_decimal(Decimal(str(value)), format="#,##0.####", locale=_LOCALES[language])


def percent(value: float | Decimal, language: str) -> str:
    """`value` is in percent, not a share."""
    return f"{number(value, language)}%"


@lru_cache(maxsize=4096)
def money(amount: float | Decimal, currency: str | None, language: str) -> str:
    """In whole units; a bare number when the currency is not known."""
    whole = round(Decimal(str(amount)))
    if not currency:
        return number(whole, language)
    text = format_currency(whole, currency, _WHOLE_MONEY[language], _LOCALES[language], currency_digits=False)
    return text.replace(currency, f"{currency} ").strip() if language == "en" else text


@lru_cache(maxsize=1024)
def day(value: date, language: str) -> str:
    return format_date(value, "d MMMM y", locale=_LOCALES[language])


def listing(items: Sequence[str], language: str) -> str:
    return format_list(list(items), locale=_LOCALES[language])
