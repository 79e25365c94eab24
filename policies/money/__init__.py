"""Money: a move in the news times a position in the profile. A wrong figure is far worse than none."""

from refract_graph.policies.money.matching import position_factor
from refract_graph.policies.money.pricing import is_conditional, net_by_currency, price

__all__ = ["is_conditional", "net_by_currency", "position_factor", "price"]
