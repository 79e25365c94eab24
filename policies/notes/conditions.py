"""Reads a sign map's condition. The text is parsed into a tree and walked; none of it is ever run."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from itertools import pairwise

MAX_LENGTH = 500

_COMPARISONS: dict[type[ast.cmpop], tuple[str, Callable[[float, float], bool]]] = {
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("<=", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: (">=", operator.ge),
    ast.Eq: ("==", operator.eq),
    ast.NotEq: ("!=", operator.ne),
}
_ARITHMETIC: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_SPELLINGS = {"−": "-", "≤": "<=", "≥": ">=", "≠": "!=", "&&": " and ", "||": " or "}
_MIRRORED = str.maketrans("<>", "><")


class UnreadableConditionError(ValueError):
    """The condition is more than comparisons of names and numbers."""


class Condition:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise UnreadableConditionError(text)
        for spelling, plain in _SPELLINGS.items():
            text = text.replace(spelling, plain)
        text = re.sub(r"(?<![<>=!])=(?!=)", "==", " ".join(text.lower().split()))
        # "x_bp < -15bp" repeats the name's unit. Any other unit is left in, and so refused.
        for unit in ("bp", "pp"):
            if all(name.endswith(f"_{unit}") for name in re.findall(r"\b[a-z]\w*_\w+", text)):
                text = re.sub(rf"(?<=\d) ?{unit}s?\b", "", text)
        try:
            self._tree = ast.parse(text, mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise UnreadableConditionError(text) from error
        self.holds({})

    @property
    def names(self) -> list[str]:
        found = (node.id for node in ast.walk(self._tree) if isinstance(node, ast.Name))
        return [name for name in dict.fromkeys(found) if name != "abs"]

    @property
    def bounds(self) -> list[tuple[str, str, float]]:
        """Each comparison of a name with a number, with the name on the left."""
        bounds = []
        for node in ast.walk(self._tree):
            if not isinstance(node, ast.Compare):
                continue
            for (left, right), op in zip(pairwise([node.left, *node.comparators]), node.ops, strict=True):
                sign = _COMPARISONS[type(op)][0]
                for name, other, written in ((left, right, sign), (right, left, sign.translate(_MIRRORED))):
                    if isinstance(name, ast.Name) and (number := _number(other, {})) is not None:
                        bounds.append((name.id, written, number))
        return bounds

    def holds(self, values: Mapping[str, float]) -> bool | None:
        """None when the answer depends on a name that has no value."""
        return _truth(self._tree, values)


def _truth(node: ast.expr, values: Mapping[str, float]) -> bool | None:
    match node:
        case ast.BoolOp(op=op, values=parts):
            return _combined([_truth(part, values) for part in parts], decisive=isinstance(op, ast.Or))
        case ast.UnaryOp(op=ast.Not(), operand=inner):
            answer = _truth(inner, values)
            return None if answer is None else not answer
        case ast.Compare(left=left, ops=ops, comparators=rest) if all(type(op) in _COMPARISONS for op in ops):
            pairs = pairwise([_number(side, values) for side in (left, *rest)])
            answers = [
                None if a is None or b is None else _COMPARISONS[type(op)][1](a, b)
                for (a, b), op in zip(pairs, ops, strict=True)
            ]
            return _combined(answers, decisive=False)
    raise UnreadableConditionError(ast.unparse(node))


def _combined(answers: list[bool | None], *, decisive: bool) -> bool | None:
    if decisive in answers:
        return decisive
    return None if None in answers else not decisive


def _number(node: ast.expr, values: Mapping[str, float]) -> float | None:
    match node:
        case ast.Constant(value=int() | float() as value) if abs(value) < 1e18:
            return float(value)
        case ast.Name(id=name):
            return values.get(name)
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as op, operand=inner):
            number = _number(inner, values)
            return -number if number and isinstance(op, ast.USub) else number
        case ast.Call(func=ast.Name(id="abs"), args=[inner], keywords=[]):
            number = _number(inner, values)
            return None if number is None else abs(number)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
            a, b = _number(left, values), _number(right, values)
            if a is None or b is None or (b == 0 and isinstance(op, ast.Div)):
                return None
            return round(_ARITHMETIC[type(op)](a, b), 10)
    raise UnreadableConditionError(ast.unparse(node))
