"""Turns a story's scores and moves into its tags."""

from datetime import date

from refract_graph.policies.geography import currencies_in, currency_of, market_of, region_name
from refract_graph.policies.tagging import importance, places, topics
from refract_graph.policies.tagging.commodities import commodity_name, parent_factor
from refract_graph.policies.tagging.industries import industries_in, section_of
from refract_graph.policies.tagging.regimes import tax_regimes_in
from refract_graph.policies.tagging.story import LEAD, TITLE, Story
from refract_graph.policies.tagging.topics import FX
from refract_graph.state.news import Move, Tags
from refract_graph.state.vocabulary import FACTORS, EventType

MOST_FACTORS = 3
_LEAST_SCORE = 2.0
_LEAST_SHARE_OF_MAIN = 0.4
_MOVE_BONUS = 2.0
_TYPE_OF: dict[str, EventType] = {
    "policy_rate": "monetary_policy", "inflation": "inflation", FX: "fx", "oil": "commodities", "gas": "commodities",
    "metals": "commodities", "coal": "commodities", "agri": "commodities", "gold": "commodities",
    "energy_prices": "commodities", "consumer_demand": "macro_stats", "construction": "industry",
    "credit_market": "financial_markets", "bonds": "financial_markets", "equities": "financial_markets",
    "labor_market": "labor", "taxes": "tax", "tariffs": "trade", "sanctions": "sanctions", "logistics": "logistics",
    "budget": "macro_stats", "regulation": "regulation", "sme_support": "regulation", "gdp": "macro_stats",
}  # fmt: skip
_TYPE_WITHOUT_FACTOR: dict[str, EventType] = {
    "company": "company", "distress": "company", "trade": "trade", "macro_stats": "macro_stats",
}  # fmt: skip
# What is done to a good outranks the good: "tariffs on steel" is first about tariffs.
_MEASURES = ("sanctions", "tariffs", "taxes", "sme_support")
_CROSS_BORDER = (FX, "oil", "gas", "metals", "coal", "agri", "gold", "tariffs", "sanctions", "logistics")


def tag(title: str, text: str, published: date | None = None) -> Tags:
    """All but `entities`, which need the book. `published` dates a move that names no year."""
    # Late, because moves are found with this package's commodities.
    from refract_graph.policies.moves import find_moves

    story = Story(title, text)
    moves = find_moves(story.title, story.body, published)
    scores = topics.topic_scores(story)
    if _is_off_topic(scores):
        return Tags(importance=importance.NOTICE, language=story.language)
    scores = _with_moves(scores, moves)
    chosen = _chosen(story, scores, moves)
    if story.says("notice", TITLE) and not any(_has_happened(move) for move in moves):
        return _notice(story, chosen)
    return _news(story, scores, chosen, moves)


def factors_in(text: str) -> list[str]:
    """Every factor that a short text, such as a thesis or a question, names outright; the most prominent first."""
    story = Story(text, "")
    scores = topics.topic_scores(story)
    named = [topic for topic, score in scores.items() if topic in _TYPE_OF and score >= _LEAST_SCORE]
    named += [parent_factor(mention.name) or "" for mention in topics.commodities(story)]
    named += [FX] * bool(topics.named_currencies(story))
    return _factors(story, [topic for topic in dict.fromkeys(named) if topic], [])


def _news(story: Story, scores: dict[str, float], chosen: list[str], moves: list[Move]) -> Tags:
    own_moves = [move for move in moves if _topic(move) in chosen]
    is_monetary = chosen[:1] == ["policy_rate"]
    industries = story.up_front(industries_in(story.text), TITLE) if is_monetary else _industries(story)
    event_type = _event_type(scores, chosen)
    if event_type == "other":
        industries = industries if story.says("business", TITLE, LEAD) else []
        event_type = "industry" if industries else "other"
    factors = _factors(story, chosen, own_moves)[:MOST_FACTORS]
    codes = [code for code in industries if not code.isalpha()]
    is_distress = event_type == "company" and scores.get("distress", 0) >= _LEAST_SCORE
    is_placed = not is_monetary and event_type not in ("fx", "financial_markets")
    return Tags(
        event_type=event_type,
        macro_factors=factors,
        countries=_countries(story, chosen, factors, own_moves),
        regions=[region_name(key, story.language) for key in places.regions_of(story)] if is_placed else [],
        industry_codes=codes,
        industry_sections=list(dict.fromkeys(section_of(code) or code for code in industries)),
        commodities=_commodities(story, chosen, own_moves),
        tax_regimes=tax_regimes_in(story.text) if "taxes" in chosen else [],
        importance=importance.DISTRESS if is_distress else importance.importance_of(story, event_type, own_moves),
        moves=moves,
        language=story.language,
    )


def _notice(story: Story, chosen: list[str]) -> Tags:
    return Tags(
        event_type=_TYPE_OF[chosen[0]] if chosen else "other",
        countries=places.countries_of(story, national=False),
        importance=importance.NOTICE,
        notice=True,
        language=story.language,
    )


def _topic(move: Move) -> str | None:
    if move.factor.startswith("fx:"):
        return FX
    return move.factor if move.factor in FACTORS else parent_factor(move.factor)


def _has_happened(move: Move) -> bool:
    return move.status in ("enacted", "observed")


def _is_decision(move: Move) -> bool:
    return move.factor == "policy_rate" and _has_happened(move)


def _with_moves(scores: dict[str, float], moves: list[Move]) -> dict[str, float]:
    """A move with a figure is the best evidence of a topic, wherever in the text it stands."""
    sized = [move for move in moves if move.change is not None or _is_decision(move)]
    moved = {topic for move in sized if (topic := _topic(move))}
    return scores | {topic: scores.get(topic, 0) + _MOVE_BONUS for topic in sorted(moved)}


def _is_off_topic(scores: dict[str, float]) -> bool:
    best = max((score for topic, score in scores.items() if topic in _TYPE_OF), default=0)
    return scores.get("off_topic", 0) >= max(_LEAST_SCORE, best)


def _chosen(story: Story, scores: dict[str, float], moves: list[Move]) -> list[str]:
    ranked = sorted((t for t in scores if t in _TYPE_OF and scores[t] >= _LEAST_SCORE), key=lambda t: -scores[t])
    in_title = topics.topic_scores(Story(story.title, ""))
    headlined = [topic for topic in in_title if topic in ranked and in_title[topic] >= _LEAST_SCORE]
    is_decision = any(_is_decision(move) for move in moves) or ("policy_rate" in ranked and story.reports_a_decision())
    if is_decision and headlined[:1] in ([], ["policy_rate"]):
        # A central bank's statement surveys the whole economy, and is about one thing.
        return list(dict.fromkeys(["policy_rate", *headlined, *(topic for topic in ranked if topic == "inflation")]))
    if not ranked or (not headlined and scores.get("company", 0) > scores[ranked[0]]):
        return []
    main = _main(headlined or ranked[:1], scores)
    least = max(scores[ranked[0]], scores.get("company", 0)) * _LEAST_SHARE_OF_MAIN
    return [topic for topic in dict.fromkeys([main, *ranked]) if scores[topic] >= least or topic in headlined]


def _main(candidates: list[str], scores: dict[str, float]) -> str:
    """The first that the title names, since it puts the effect before the cause: "Pound falls on inflation data"."""
    first = candidates[0]
    if _TYPE_OF[first] == "commodities":
        return next((t for t in candidates if t in _MEASURES and scores[t] >= scores[first] * 0.75), first)
    return first


def _event_type(scores: dict[str, float], chosen: list[str]) -> EventType:
    others = [topic for topic in _TYPE_WITHOUT_FACTOR if scores.get(topic, 0) >= _LEAST_SCORE]
    other = max(others, key=lambda topic: scores[topic], default=None)
    if chosen and not (other in ("company", "distress") and scores[other] > scores[chosen[0]]):
        return _TYPE_OF[chosen[0]]
    return _TYPE_WITHOUT_FACTOR[other] if other else "other"


def _factors(story: Story, chosen: list[str], moves: list[Move]) -> list[str]:
    return [factor for topic in chosen for factor in (_fx_factors(story, moves) if topic == FX else [topic])]


def _fx_factors(story: Story, moves: list[Move]) -> list[str]:
    """The currencies that moved, or else that are named; failing those, that of the story's country."""
    if moved := [move.factor for move in moves if move.factor.startswith("fx:")]:
        return list(dict.fromkeys(moved))
    named = topics.named_currencies(story)
    codes = story.up_front(named) or story.prominent(named, least=0)[:1]
    # The rouble is what other currencies are priced in, and a factor only when it stands alone.
    codes = [code for code in codes if code != "RUB"] or codes
    codes = codes or [currency_of(country) or "USD" for country in places.countries_of(story, national=True)[:1]]
    return sorted((f"fx:{code}" for code in codes or ["USD"]), key=lambda factor: factor not in FACTORS)


def _countries(story: Story, chosen: list[str], factors: list[str], moves: list[Move]) -> list[str]:
    main = chosen[0] if chosen else None
    markets = [move.market for move in moves if move.market and _topic(move) == main]
    if main == "policy_rate" and (setter := next(iter(markets), None) or places.rate_setter(story)):
        return [setter]
    if main == FX:
        priced_in = [move.currency for move in moves if move.currency and _topic(move) == FX]
        named = story.up_front(currencies_in(story.text), LEAD)
        currencies = [*priced_in, *named, *(factor[3:] for factor in factors if factor.startswith("fx:"))]
        return list(dict.fromkeys(market for code in currencies if (market := market_of(code))))
    national = main is not None and main not in _CROSS_BORDER
    found = places.countries_of(story, national=national)
    if main == "tariffs" and not found:
        found = places.countries_of(story, national=True)
    return list(dict.fromkeys([*markets, *found]))


def _industries(story: Story) -> list[str]:
    found = story.prominent(industries_in(story.text))
    # A group says more than its division, which would reach every other group too.
    return [code for code in found if not any(other.startswith(f"{code}.") for other in found)]


def _commodities(story: Story, chosen: list[str], moves: list[Move]) -> list[str]:
    mentions = topics.commodities(story)
    traded = {mention.name for mention in mentions if story.says("market", story.place(mention.start))}
    names = [name for move in moves if (name := commodity_name(move.factor))] + story.prominent(mentions)
    return [
        name
        for name in dict.fromkeys(names)
        if parent_factor(name) in chosen or (parent_factor(name) is None and name in traded)
    ]
