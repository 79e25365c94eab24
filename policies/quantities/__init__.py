"""Finds the numbers, amounts and dates of an English or Russian text."""

from refract_graph.policies.quantities.model import Period, Quantity
from refract_graph.policies.quantities.parser import parse

__all__ = ["Period", "Quantity", "parse"]
