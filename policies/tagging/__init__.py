"""Says what a news item is about, by lexicon, in English and Russian."""

from refract_graph.policies.tagging.commodities import commodities_in, commodity_name, parent_factor

__all__ = ["commodities_in", "commodity_name", "parent_factor"]
