"""Reads one cell as the value of a field."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any, NamedTuple
from unicodedata import normalize

from refract_graph.policies.commodities import commodity_name
from refract_graph.policies.factors import FACTORS
from refract_graph.policies.geography import country_code, currencies_in
from refract_graph.state.errors import InputError
from refract_graph.state.vocabulary import FACTOR_PREFIXES
from refract_graph.tools.book.importing.columns import MONEY_TYPES, Column, meanings
from refract_graph.tools.book.importing.conventions import Conventions
from refract_graph.tools.book.importing.words import meaning_of, require_meaning, spellings
from refract_graph.tools.files.spreadsheets import Cell, CellError, cell_text, header_key, parse_bool, parse_date
from refract_graph.tools.files.spreadsheets.cells import any_missing, shown
from refract_graph.tools.files.spreadsheets.numbers import (
    is_bare,
    is_currency,
    mark_of_small_number,
    parse_unit,
    read_number,
)

_ERROR_VALUE = re.compile(r"#(?:REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|ССЫЛКА!|ЗНАЧ!|ДЕЛ/0!|ИМЯ\?|ЧИСЛО!|##+)")
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)
_CODE = re.compile(r"([A-U])?[ .]?(\d+)((?:[.,]\d+){0,2})(?:[\s:–—-]+(\D.*))?", re.DOTALL)
_DAY_AND_MONTH = re.compile(r"\d\d?[-./ ][^\W\d]{3,4}\.?|[^\W\d]{3,4}[-./ ]\d\d|\d\d?/\d\d?/\d+|\d{4}-\d\d-\d\d")
_NUMERIC_CURRENCIES = {"643": "RUB", "810": "RUB", "840": "USD", "978": "EUR", "826": "GBP", "156": "CNY"}
_SIDE_MARK = re.compile(r"(dr|cr|дт|кт)\.? ?(.*\d.*)|(.*[\d )])(dr|cr|дт|кт)\.?", re.IGNORECASE)
_IN_POINTS = re.compile(r"(.*?) ?(?:bps?|б\. ?п\.?)", re.IGNORECASE)
_NO_END = re.compile(r".*(?<!\d)(?:9999|2999)(?!\d).*|99991231|0+|00[-./]00[-./]0+|0000-00-00")
_EMAIL = re.compile(r"[^\s@<>,;]+@[^\s@<>,;]+\.[^\s@<>,;]+")
_WIDEST_MARGIN = 25

Values = dict[str, Any]
"""By the path of the field. None is an empty cell."""


class RowLeftOutError(InputError):
    """A row that is understood, and does not belong in the book."""


class Money(NamedTuple):
    amount: float
    currency: str | None
    side: str | None = None
    """`out` if it is marked DR, and `in` if CR."""


class Named(NamedTuple):
    """The bank's own word for a product or a rate, with what it means."""

    text: str
    meaning: str | None
    header: str


def read_value(cell: Cell, column: Column, options: Conventions) -> Any:
    """The cell is not empty."""
    if isinstance(cell, str) and cell[:1] == "#" and _ERROR_VALUE.fullmatch(cell):
        raise CellError(f"it holds the spreadsheet error {cell}")
    if reader := _FIGURE_READERS.get(column.type):
        return reader(cell, column, options)
    if text_reader := _TEXT_READERS.get(column.type):
        return text_reader(cell_text(cell))
    return require_meaning(column.type, cell_text(cell))


def usual_reader(column: Column) -> Callable[[Sequence[Cell]], list[Any] | None] | None:
    """Reads a whole column of ids, names or sums at once, or gives None if any cell needs a closer look.

    Such cells rarely repeat, so remembering them is of no use.
    """
    if column.type in ("id", "text") and column.path != "market":
        return _plain_texts
    if column.type in MONEY_TYPES and column.unit.multiplier == 1:
        return partial(_plain_sums, column.unit.currency)
    return None


def _plain_texts(cells: Sequence[Any]) -> list[str | None] | None:
    if set(map(type, cells)) != {str} or any_missing(filter(None, cells)):
        return None
    whole = "\n".join(cells)
    return None if "#" in whole or "+" in whole else [cell or None for cell in cells]


def _plain_sums(currency: str | None, cells: Sequence[Any]) -> list[Money | None] | None:
    if set(map(type, cells)) != {str} or not all(map(is_bare, filter(None, cells))) or "-" in "".join(cells):
        return None
    return [Money(float(cell.replace(",", ".")), currency) if cell else None for cell in cells]


def _money(cell: Cell, column: Column, options: Conventions) -> Money:
    money = _signed_money(cell, column, options)
    if money.amount < 0:
        raise CellError(f"{shown(cell)} is negative. Give amounts without a sign")
    return money


def _balance(cell: Cell, column: Column, options: Conventions) -> Money:
    if isinstance(cell, str) and not is_bare(cell) and (marked := _SIDE_MARK.fullmatch(cell[:100])):
        money = _signed_money(marked[2] or marked[3], column, options)
        return money._replace(side=meaning_of("direction", marked[1] or marked[4]))
    return _signed_money(cell, column, options)


def _signed_money(cell: Cell, column: Column, options: Conventions) -> Money:
    value, unit = read_number(cell, options.decimal)
    if unit.is_percent:
        raise CellError(f"{shown(cell)} is a percentage, not an amount")
    if unit.multiplier == 1:
        value *= column.unit.multiplier
    return Money(float(value), unit.currency or column.unit.currency)


def _number(cell: Cell, column: Column, options: Conventions) -> float:
    return float(read_number(cell, options.decimal).value)


def _percent(cell: Cell, column: Column, options: Conventions) -> float:
    value, unit = read_number(cell, mark_of_small_number(cell))
    if unit.currency or unit.multiplier != 1 or abs(value) >= 1000:
        raise CellError(f"{shown(cell)} is not a rate in percent")
    return float(value)


def _margin(cell: Cell, column: Column, options: Conventions) -> float:
    if points := _IN_POINTS.fullmatch(cell_text(cell)[:100]):
        return _number(points[1], column, options) / 100
    if column.type == "basis_points":
        return _number(cell, column, options) / 100
    if (margin := _percent(cell, column, options)) >= _WIDEST_MARGIN and "%" not in cell_text(cell) + column.header:
        raise CellError(f'{shown(cell)} may be in basis points. Add a % sign, or map the column to "margin, bps"')
    return margin


def _share(cell: Cell, column: Column, options: Conventions) -> float:
    value, unit = read_number(cell, mark_of_small_number(cell))
    scale = "percent" if unit.is_percent else options.shares
    if scale is None and 0 < value < 2:
        choices = f"{value.normalize():f}% or {(value * 100).normalize():f}%"
        raise CellError(
            f"{shown(cell)} may mean {choices}. Add a % sign, or pass --shares percent or --shares fraction"
        )
    share = value if scale == "fraction" else value / Decimal(100)
    if not 0 <= share <= 1 or unit.currency:
        within = "0 to 1, as this column's shares do" if scale == "fraction" else "0% to 100%"
        raise CellError(f"{shown(cell)} does not lie in the range {within}")
    return float(share)


def _date(cell: Cell, column: Column, options: Conventions) -> date:
    return parse_date(cell, options.dates)


def _end_date(cell: Cell, column: Column, options: Conventions) -> date | None:
    """Systems write "no end" as a word, as zeros or as the year 9999."""
    text = cell_text(cell)[:100]
    return None if _NO_END.fullmatch(text) or meaning_of("open_ended", text) else parse_date(cell, options.dates)


def _email(text: str) -> str:
    if len(text) > 254 or not _EMAIL.fullmatch(text):
        raise CellError(f"{shown(text)} is not one email address")
    return text


def _consent(text: str) -> bool:
    word = meaning_of("consent", text)
    return word == "yes" if word else parse_bool(text)


def _direction(text: str) -> str:
    return {"+": "in", "-": "out"}.get(text) or require_meaning("direction", text)


def _id(text: str) -> str:
    if _ROUNDED_ID.fullmatch(text):
        raise CellError(f"{text!r} is a long number that a spreadsheet has rounded. Format the column as text")
    return text


def _range(text: str) -> str:
    """A count or a band, such as "1-15"."""
    if _DAY_AND_MONTH.fullmatch(text) and not re.search("лет|год|чел|yr|ppl|fte", text.lower()):
        raise CellError(
            f"{shown(text)} looks like a value that a spreadsheet took for a date. Format the column as text"
        )
    return text


def split_industry(text: str) -> tuple[str, str] | None:
    """The code and the name in "46.73 Wholesale of timber". A spreadsheet writes 01.11 as 1.11 or 1,11."""
    match = _CODE.fullmatch(text)
    if match is None or re.search(r"[.,]\d{4}", match[3]):
        return None
    if len(match[2]) > 3 and match[3] in (".0", ",0"):  # 25110, saved as a decimal number.
        return match[2], match[4] or ""
    return match[2].zfill(2) + match[3].replace(",", "."), match[4] or ""


def _industry_code(text: str) -> str:
    if split_industry(_range(text)) is None:
        raise CellError(f"{shown(text)} is not an industry code such as 46.73")
    return text


@lru_cache(maxsize=4096)
def _country(text: str) -> str:
    if (code := country_code(text[:200]) or country_code(normalize("NFKC", text[:200]).rstrip("."))) is None:
        raise CellError(f"{shown(text)} is not a country's name or code")
    return code


def _countries(text: str) -> list[str]:
    parts = [each for part in _split(text, ";,|/\n") for each in ([part] if country_code(part) else part.split())]
    return list(dict.fromkeys(_country(part) for part in parts if part not in ("and", "и", "&")))


@lru_cache(maxsize=1024)
def _currency(text: str) -> str:
    unit = parse_unit(text[:60])
    if unit and unit.currency and unit.multiplier == 1:
        return unit.currency
    whole = [found.name for found in currencies_in(text[:200]) if found.text == text]
    if code := _NUMERIC_CURRENCIES.get(text) or next(iter(whole), None):
        return code
    raise CellError(f"{shown(text)} is not a currency. Use a code such as GBP or RUB")


@lru_cache(maxsize=1024)
def _factor(text: str) -> str:
    """Our key for "USD", "fx:usd", "Пшеница" or "payroll"."""
    prefix, colon, name = (part.strip() for part in text.partition(":"))
    if colon and f"{prefix.lower()}:" in FACTOR_PREFIXES and name:
        return f"fx:{_currency(name)}" if prefix.lower() == "fx" else f"{prefix.lower()}:{name}"
    known = {header_key(factor): factor for factor in FACTORS} | spellings("factor")
    if header_key(text) in known:
        return known[header_key(text)]
    if not is_currency(text) and (commodity := commodity_name(text)):
        return commodity if commodity in FACTORS else f"commodity:{commodity}"
    try:
        return f"fx:{_currency(text)}"
    except CellError:
        examples = "fx:USD, gas, labor_market or commodity:<name>"
        raise CellError(f"{shown(text)} is not a factor that news is matched on. Use one such as {examples}") from None


def _products(text: str) -> dict[str, bool]:
    """Those listed are held. Of the rest nothing is known."""
    held = {}
    for name in _split(text, ";,|\n"):
        paths = [match.path for match in meanings("profiles", name) if match.path.startswith("products.")]
        if not paths:
            raise CellError(f"{shown(name)} is not a known product")
        held[paths[0].removeprefix("products.")] = True
    return held


def _split(text: str, marks: str) -> list[str]:
    return [part.strip() for part in re.split(f"[{marks}]", text) if part.strip()]


_FIGURE_READERS: dict[str, Callable[[Cell, Column, Conventions], Any]] = {
    "money": _money,
    "signed_money": _signed_money,
    "balance": _balance,
    "margin": _margin,
    "basis_points": _margin,
    "end_date": _end_date,
    "number": _number,
    "count": _number,
    "percent": _percent,
    "share": _share,
    "date": _date,
}
_TEXT_READERS: dict[str, Callable[[str], Any]] = {
    "text": str,
    "id": _id,
    "ids": lambda text: _split(text, ";,|\n"),
    "names": lambda text: _split(text, ";|\n"),  # Not commas: "Smith, Jones & Co" is one name.
    "bool": parse_bool,
    "consent": _consent,
    "email": _email,
    "direction": _direction,
    "range": _range,
    "industry_code": _industry_code,
    "country": _country,
    "countries": _countries,
    "currency": _currency,
    "factor": _factor,
    "products": _products,
}
