"""Tax regimes, so that news about one is not sent to a subject on another."""

from refract_graph.policies.tagging import cues
from refract_graph.state.vocabulary import LANGUAGES


def tax_regimes_in(text: str) -> list[str]:
    languages = LANGUAGES[:1] if text.isascii() else LANGUAGES
    found = sorted((m for each in languages for m in cues.tax_regimes(each).find(text)), key=lambda m: m.start)
    return list(dict.fromkeys(mention.name for mention in found))


def tax_regime_key(text: str) -> str | None:
    """The regime that a profile's free text names: `usn` for "УСН 6%", "simplified" or "usn" itself."""
    words = text.upper().replace("_", " ")
    # A profile's field needs no "tax regime" after "simplified" or "общая", though a news text does.
    found = (
        tax_regimes_in(words)
        or tax_regimes_in(f"{words} TAX SYSTEM")
        or tax_regimes_in(f"{words} СИСТЕМА НАЛОГООБЛОЖЕНИЯ")
    )
    return found[0] if found else None
