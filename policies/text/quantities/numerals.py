"""Reads a bare number: digits with any separators, a fraction, or words."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from refract_graph.policies.text.quantities.lists import listed, table
from refract_graph.policies.text.quantities.model import ONE
from refract_graph.policies.text.tokens import Tokens

MAX_DIGITS = 24
VULGAR = frozenset("¼½¾⅓⅔⅕⅛⅜⅝⅞")
EXACT = Decimal("0.01")

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,])\d{2,3}(?=[.,]))*[.,]\d{3}")
_USUAL_DENOMINATORS = frozenset({"2", "3", "4", "5", "8", "10", "16", "32", "64"})


class Numeral(NamedTuple):
    value: Decimal
    end: int
    step: Decimal = ONE
    spelled: bool = False
    is_fraction: bool = False
    other_reading: Decimal | None = None


def read_numeral(tokens: Tokens, at: int, decimal_comma: bool) -> Numeral | None:
    if tokens.word(at) in VULGAR or tokens[at].is_number:
        return _fraction(tokens, at) or _mixed(tokens, digits(tokens.word(at), at + 1, decimal_comma))
    return _spelled(tokens, at)


def digits(word: str, end: int, decimal_comma: bool) -> Numeral | None:
    """None for what is no single number, such as 46.73.1 or an account number."""
    plain = re.sub(r"[\s']", "", word)
    if len(plain) > MAX_DIGITS:
        return None
    marks = re.findall(r"[.,]", plain)
    grouped = Decimal(re.sub(r"[.,]", "", plain)) if _GROUPED.fullmatch(plain) else None
    if len(marks) > 1 and len(set(marks)) == 1:
        return None if grouped is None else Numeral(grouped, end)
    whole, _, part = plain.rpartition(marks[-1]) if marks else (plain, "", "")
    if len(marks) > 1 and not _GROUPED.fullmatch(whole):
        return None
    value = Decimal(f"{re.sub(r'[.,]', '', whole) or 0}.{part}")
    if marks == [","] and grouped is not None and plain == word:
        # "1,250" is a thousand and more in English, and one and a quarter in Russian.
        if not decimal_comma or part == "000":
            return Numeral(grouped, end)
        return Numeral(value, end, ONE.scaleb(-3), other_reading=grouped)
    return Numeral(value, end, ONE.scaleb(-len(part)))


def _fraction(tokens: Tokens, at: int) -> Numeral | None:
    top, bottom = tokens.word(at), tokens.word(at + 2)
    if top in VULGAR:
        return Numeral(Decimal(str(unicodedata.numeric(top))), at + 1, EXACT, is_fraction=True)
    is_written = tokens.word(at + 1) == "/" and tokens.glued(at + 1) and tokens.word(at + 3) != "/"
    if is_written and bottom in _USUAL_DENOMINATORS and top.isdecimal() and len(top) < 3 and int(top) < int(bottom):
        return Numeral(Decimal(top) / Decimal(bottom), at + 3, EXACT, is_fraction=True)
    return None


def _mixed(tokens: Tokens, whole: Numeral | None) -> Numeral | None:
    """4-1/4, 4 1/4, 4¼, "two and a half", and the half cent of a grain price: $4.87-1/2."""
    if whole is None:
        return None
    is_hyphened = tokens.word(whole.end) == "-" and tokens.glued(whole.end)
    if whole.step != ONE and not (is_hyphened and whole.step == EXACT):
        return whole
    at = whole.end + is_hyphened
    part = _fraction(tokens, at)
    if spelled := table("and_a_part").match(tokens, at):
        part = Numeral(Decimal(str(spelled[0])), spelled[1])
    if part is None or whole.value >= 1000:
        return whole
    return whole._replace(value=whole.value + part.value * whole.step, end=part.end, step=EXACT * whole.step)


def _spelled(tokens: Tokens, at: int) -> Numeral | None:
    whole = _cardinal(tokens, at)
    if whole is None:
        is_article = tokens.word(at) in listed("article")
        is_full = tokens.word(at + 1) in listed("full")
        unit = table("units").match(tokens, at + 1 + is_full) if is_article else None
        is_unit = unit is not None and (unit[0] in ("pp", "bp") or (is_full and unit[0] == "points"))
        if is_article and (is_unit or table("scales").match(tokens, at + 1)):
            return Numeral(ONE, at + 1, spelled=True)
        return _share(tokens, at, ONE, at + is_article)
    after = whole.end + (tokens.word(whole.end) == "-")
    share = _share(tokens, at, whole.value, after) or _odds(tokens, whole)
    return share or _decimals(tokens, whole) or _mixed(tokens, whole)


def _odds(tokens: Tokens, top: Numeral) -> Numeral | None:
    """One in five; seven out of ten."""
    link = table("odds").match(tokens, top.end)
    bottom = _below_thousand(tokens, link[1]) if link else None
    if not link or bottom is None or bottom.value <= top.value or link[0] not in ("any", bottom.value):
        return None
    if table("units").match(tokens, bottom.end) or table("scales").match(tokens, bottom.end):
        return None  # "one in three years"
    return Numeral(top.value / bottom.value, bottom.end, EXACT, spelled=True, is_fraction=True)


def _cardinal(tokens: Tokens, at: int) -> Numeral | None:
    """A last scale word is left unread, since it says how the number was rounded."""
    group = _below_thousand(tokens, at)
    total, ceiling = Decimal(0), Decimal("Infinity")
    while group and (scale := table("scales").match(tokens, group.end)) and 1000 <= scale[0] < ceiling:
        following = _below_thousand(tokens, scale[1] + (tokens.word(scale[1]) in listed("inner_and")))
        next_scale = table("scales").match(tokens, following.end) if following else None
        if following is None or (next_scale and next_scale[0] >= scale[0]):
            return group._replace(value=total + group.value * scale[0], end=scale[1]) if total else group
        total, ceiling, group = total + group.value * scale[0], scale[0], following
    return group._replace(value=total + group.value) if group else None


def _below_thousand(tokens: Tokens, at: int) -> Numeral | None:
    value, room, end = Decimal(0), 1000, None
    while (found := table("cardinals").match(tokens, at)) and found[0] < room and (found[0] or end is None):
        value, end = value + Decimal(str(found[0])), found[1]
        room = 100 if found[0] >= 100 else 10 if found[0] >= 20 else 0
        if tokens.word(end) in listed("hundred") and value < 100:
            value, room, end = value * 100, 100, end + 1
        at = end + (tokens.word(end) == "-" or (tokens.word(end) in listed("inner_and") and room == 100))
    return None if end is None else Numeral(value, end, ONE if value == int(value) else Decimal("0.1"), spelled=True)


def _decimals(tokens: Tokens, whole: Numeral) -> Numeral | None:
    """Four point two five; две целых пять десятых."""
    at, value, step = whole.end + 1, whole.value, ONE
    if tokens.word(whole.end) in listed("wholes") and (top := _below_thousand(tokens, at)):
        under = table("denominators").match(tokens, top.end)
        return Numeral(value + top.value / under[0], under[1], ONE / under[0], spelled=True) if under else None
    if tokens.word(whole.end) not in listed("decimal_point"):
        return None
    while at < whole.end + 8 and (digit := table("cardinals").match(tokens, at)) and digit[0] in range(10):
        step /= 10
        value, at = value + digit[0] * step, digit[1]
    return Numeral(value, at, step, spelled=True) if step != ONE else None


def _share(tokens: Tokens, start: int, top: Decimal, at: int) -> Numeral | None:
    """ "A third of sales" is a share; "a third cut" and "a quarter earlier" are not."""
    under = table("denominators").match(tokens, at)
    if under is None or top >= under[0]:
        return None
    word, end = tokens.word(at), under[1]
    unit = table("units").match(tokens, end + (tokens.word(end) == "-"))
    has_unit = unit is not None and unit[0] in ("percent", "pp", "points")
    is_counted = at > start or word in listed("half")
    is_plain = table("plain_shares").match(tokens, at) is not None
    in_context = tokens.word(end) in listed("after_a_share") or tokens.word(start - 1) in listed("before_a_share")
    in_context |= word in listed("half") and tokens.word(end) in listed("after_half")
    if not (has_unit or is_plain or (is_counted and in_context)):
        return None
    return Numeral(top / under[0], end, ONE / under[0] if under[0] >= 10 else EXACT, spelled=True, is_fraction=True)
