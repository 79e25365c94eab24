"""Settings: `refract.toml`, overridden by `.env`, overridden by the environment."""

from refract_graph.tools.settings.loading import load_settings
from refract_graph.tools.settings.root import Settings

__all__ = ["Settings", "load_settings"]
