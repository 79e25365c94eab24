"""Turns a row of a bank's facilities into a position or a hedge."""

from collections import Counter
from typing import Any, NamedTuple

from refract_graph.state.errors import InputError
from refract_graph.state.profile import Position
from refract_graph.tools.book.importing.values import Money, Named, RowLeftOutError, Values
from refract_graph.tools.book.importing.words import meaning_of, meanings_in, not_understood

HEDGE_KINDS = ("swap", "cap", "forward")
_POSITION_PATHS = frozenset({"profile_id", *Position.model_fields})

_RATE_TYPES = {
    "fixed": "fixed",
    "fixed_rate": "fixed",
    "interest_free": "fixed",
    "floating": "floating",
    "managed": "floating",
    "benchmark": "floating",
}
# A kind written in one of these words names no product of the bank's.
_PLAIN_KINDS = frozenset({"debt", "loan", "deposit", "кредит", "депозит", "вклад", *HEDGE_KINDS})


class Signs(NamedTuple):
    """Which side the file shows as negative."""

    debts_negative: bool
    deposits_negative: bool


def signs_shown(balances: Counter[tuple[str | None, bool]]) -> Signs:
    """From the count of balances by their kind and whether they are negative."""
    debts = balances["debt", True] > balances["debt", False]
    return Signs(debts, balances["deposit", True] > balances["deposit", False] and not debts)


def kind_of(values: Values) -> str | None:
    kind, product = values.get("kind"), values.get("product")
    return (kind.meaning if kind else None) or (product.meaning if product else None)


def settle_facility(values: Values, signs: Signs) -> Values:
    """The fields of a Position or, if the kind is one of `HEDGE_KINDS`, of a Hedge."""
    if values.get("status") == "closed":
        raise RowLeftOutError("the facility is closed")
    kind, named = kind_of(values), values.get("kind") or values.get("product")
    if named and not kind:
        raise InputError(f"column {named.header!r}: {not_understood('position_kind', named.text)}")
    text = (values.get("product") or named).text if named else ""
    if kind == "unpriced":
        raise RowLeftOutError(f"{text!r} is neither a debt, a deposit nor a hedge that can be priced")
    if "product" in values and not values.get("label"):
        values["label"] = text or None
    if "product" in values or (kind in ("debt", "deposit", *HEDGE_KINDS) and text.casefold() not in _PLAIN_KINDS):
        values["product"] = text or None
    if named:
        values["kind"] = kind
    if not values.get("amount") and values.get("notional"):
        values["amount"] = values["notional"]
    if kind in HEDGE_KINDS:
        return _hedge(values, text)
    _settle_rate(values, text)
    _settle_sign(values, text, signs)
    for path in values.keys() - _POSITION_PATHS:
        del values[path]
    return values


def _settle_rate(values: Values, product: str) -> None:
    stated: list[Named] = [values[path] for path in ("rate_type", "benchmark") if values.get(path)]
    bases = [each.meaning for each in stated if each.meaning in _RATE_TYPES]
    if not stated and (basis := meaning_of("rate_in_product", product)):
        bases = [basis]
    if bases or "rate_type" in values:
        values["rate_type"] = _RATE_TYPES[bases[0]] if bases else None
    if bases or "benchmark" in values:
        values.setdefault("managed", "managed" in bases or None)
    names = [each.text for each in stated if each.meaning == "benchmark"]
    if names or "benchmark" in values:
        values["benchmark"] = names[-1] if names and values.get("rate_type") != "fixed" else None
    if "interest_free" in bases and values.get("rate") is None:
        values["rate"] = 0.0
    if values.get("rate_type") == "fixed" and values.get("next_reset_on") and not values.get("reprices_on"):
        values["reprices_on"], values["next_reset_on"] = values["next_reset_on"], None


def _settle_sign(values: Values, product: str, signs: Signs) -> None:
    """Systems differ in which side they show as negative, so the kind says whose money it is.

    The sign counts only where an account can be on either side: a current account, an overdraft or a card.
    """
    money: Money | None = values.get("amount")
    if not money or not money.amount:
        return
    kind, account, marked = values.get("kind"), meaning_of("account", product), money.side or values.get("direction")
    debts_negative, deposits_negative = signs
    if money.amount < 0:
        values["amount"] = money._replace(amount=-money.amount)
    if kind == "debt" and account == "revolving":
        if marked == "in" or (not marked and money.amount > 0 and debts_negative):
            values["amount"] = money._replace(amount=0.0)  # In credit: nothing is drawn.
    elif kind == "deposit" and (marked == "out" or (not marked and money.amount < 0 and not deposits_negative)):
        if account != "current":
            raise InputError("the deposit has a debit or negative balance. If it is overdrawn, give it the kind debt")
        values["kind"] = "debt"
    elif kind in ("income", None) and money.amount < 0:
        raise InputError("the amount is negative. Give an income without a sign")


def _hedge(values: Values, product: str) -> Values:
    bases = {values[path].meaning for path in ("rate_type", "benchmark") if values.get(path)}
    if values["kind"] == "swap" and "receive_fixed" in bases | meanings_in("rate_basis", product):
        raise RowLeftOutError("the client receives the fixed rate, and only swaps that pay it are priced")
    side = values.get("side") or meaning_of("side", product)
    if values["kind"] == "cap" and side == "sell":
        raise RowLeftOutError("the client has sold this cap, so it protects nothing")
    money = values.get("notional") or values.get("amount")
    hedge: dict[str, Any] = {
        "hedge_id": values.get("position_id"),
        "notional": money and money._replace(amount=abs(money.amount)),
        "label": values.get("label") or values.get("product"),
        "strike": _strike(values),
        "side": side if values["kind"] == "forward" else None,
        "position_id": values.get("covers"),
        "ends_on": values.get("matures_on") or values.get("reprices_on"),
    }
    same = {path: values[path] for path in ("profile_id", "kind", "currency") if path in values}
    return same | {name: value for name, value in hedge.items() if value is not None}


def _strike(values: Values) -> float | None:
    """A loan system has no column for it, and puts a cap's strike where a loan has its margin."""
    places = ("strike", "cap", "margin", "rate") if values["kind"] == "cap" else ("strike", "rate")
    return next((values[path] for path in places if values.get(path) is not None), None)
