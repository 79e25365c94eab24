"""The thresholds behind links and the impact ceiling: the `[impact]` table of `refract.toml`."""

from refract_graph.state.base import Model, Share


class Thresholds(Model):
    high_importance: Share = 0.6
    low_importance: Share = 0.3
