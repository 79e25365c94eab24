"""What every part of the facade shares."""

from refract_graph.state.profile import Profile
from refract_graph.state.vocabulary import Language
from refract_graph.tools.context import Services
from refract_graph.tools.settings import Settings


class Service:
    _services: Services

    @property
    def settings(self) -> Settings:
        return self._services.settings

    def _language(self, asked: str | None, profile: Profile | None = None) -> Language:
        return self._services.language(asked, profile)
