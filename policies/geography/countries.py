"""Countries, their currencies and their central banks. The EU and the euro area are the one market `EU`."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.policies.lexicon import Lexicon, Mention, literal
from refract_graph.policies.text import words
from refract_graph.state.vocabulary import LANGUAGES

EU = "EU"


class CentralBank(NamedTuple):
    """A bank, its committee or its rate. `implied` marks a name that others use too, such as "ЦБ" or "Bank Rate"."""

    market: str
    currency: str | None
    text: str
    start: int
    end: int
    implied: bool = False


def _data() -> Any:
    return packaged_yaml(Path(__file__).with_name("countries.yaml"))


@cache
def _names() -> dict[str, list[str]]:
    from babel import Locale

    names: dict[str, list[str]] = {}
    for language in LANGUAGES:
        for code, name in Locale(language).territories.items():
            if code.isalpha() and code not in _data()["not_countries"].split():
                names.setdefault(code, []).append(name)
    return names


@cache
def _countries() -> Lexicon:
    ambiguous = _data()["ambiguous_names"]
    terms = {code: [literal(name) for name in names if name not in ambiguous] for code, names in _names().items()}
    for code, others in _data()["countries"].items():
        terms.setdefault(code, []).append(others)
    return Lexicon({code: ",".join(listed) for code, listed in terms.items()})


@cache
def _codes() -> dict[str, str]:
    codes = {name.casefold(): code for code, names in _names().items() for name in (code, *names)}
    return codes | {other.lower(): code for other, code in (pair.split("=") for pair in _data()["codes"].split())}


@lru_cache(maxsize=4096)
def country_code(name_or_code: str) -> str | None:
    """The ISO code for a code or a name in any case or inflection; None if it is no country."""
    name = " ".join(name_or_code.split())
    if code := _codes().get(name.casefold()):
        return code
    # What is left of an official name, once the country is taken out, must be words such as "Republic of".
    rest = name.upper()
    found = _countries().find(rest)
    for mention in reversed(found):
        rest = f"{rest[: mention.start]} {rest[mention.end :]}"
    is_all_name = {word.text.lower() for word in words(rest)} <= set(_data()["official_words"].split())
    return found[0].name if is_all_name and len({mention.name for mention in found}) == 1 else None


@lru_cache(maxsize=1024)
def currency_of(country: str) -> str | None:
    from babel.numbers import get_territory_currencies

    code = country_code(country)
    if code == EU or code in _data()["euro_area"].split():
        return "EUR"
    currencies = get_territory_currencies(code) if code else []
    return str(currencies[0]) if currencies else None


def market_of(currency: str) -> str | None:
    """Who issues a currency. ISO 4217 codes begin with the issuer's code, EUR included."""
    return country_code(currency[:2]) if len(currency) == 3 else None


def same_market(a: str, b: str) -> bool:
    """One country, or the EU and a member. Two members are not one market: a German tax is not levied in France."""
    first, second = (country_code(name) or name.strip().casefold() for name in (a, b))
    if first == second:
        return True
    members = f"{_data()['euro_area']} {_data()['other_eu_members']}".split()
    return EU in (first, second) and (first in members or second in members)


def countries_in(text: str) -> list[Mention]:
    """By name, adjective or capital; `name` is the code."""
    return _countries().find(text)


@cache
def _currencies() -> Lexicon:
    return Lexicon({code: f"{terms}, {code}" for code, terms in _data()["currencies"].items()})


def currencies_in(text: str) -> list[Mention]:
    """By name, sign or code; `name` is the ISO 4217 code. Sums of money count too."""
    return _currencies().find(text)


@cache
def _banks() -> Lexicon:
    implied = {f"{market}?": terms for market, terms in _data()["implied_central_banks"].items()}
    return Lexicon(_data()["central_banks"] | implied | {"?": _data()["any_central_bank"]})


def central_banks_in(text: str) -> list[CentralBank]:
    """Named banks, and those known from the country beside them ("Turkey's central bank", "ЦБ Турции")."""
    mentions = _banks().find(text)
    countries = countries_in(text) if mentions else []
    before = {country.end: country.name for country in countries}
    after = {country.start: country.name for country in countries}
    banks: list[CentralBank] = []
    for mention in mentions:
        market, implied = mention.name.rstrip("?"), mention.name.endswith("?")
        if implied:
            gap = 4 if text[mention.end : mention.end + 4].lower() == " of " else 1
            follows = gap == 4 or not mention.text.isascii()
            beside = before.get(mention.start - 1) or (after.get(mention.end + gap) if follows else None)
            if beside:
                market, implied = beside, False
            elif market and banks and not banks[-1].implied:
                market, implied = banks[-1].market, False
        if market:
            banks.append(CentralBank(market, currency_of(market), mention.text, mention.start, mention.end, implied))
    return banks
