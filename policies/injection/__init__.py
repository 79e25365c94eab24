"""Finds the parts of a news text that speak to a model and not to a reader."""

from refract_graph.policies.injection.screen import set_aside, without

__all__ = ["set_aside", "without"]
