"""Which stored reading a story goes by: a person's, else a model's, else the built-in one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from refract_graph.policies.links.signals import day_of
from refract_graph.policies.links.stories import StoryKey, is_decision, story_key
from refract_graph.policies.reading.applying import has_operators_moves, reading_of, with_reading
from refract_graph.state.base import as_utc
from refract_graph.state.news import NewsEvent, StoryReading
from refract_graph.tools.store import Store, readings
from refract_graph.tools.store.blobs import digest
from refract_graph.tools.store.readings import Author, Kept


def words_digest(event: NewsEvent) -> str:
    return digest("\0".join((str(day_of(event)), event.publisher_country or "", event.title, event.body)))


def keep_reading(store: Store, tagged: NewsEvent, author: Author, read: StoryReading) -> None:
    """`tagged` has only code's and the operator's tags, which is all that another report has when it looks here."""
    key = story_key(tagged)
    is_shared = is_decision(key) and (author == "person" or _confirms_and_sizes(read, key, tagged))
    shared = (digest(key.key), key.day, key.level) if is_shared else (None, None, None)
    readings.keep(store, Kept(words_digest(tagged), author, read, *shared))


def _confirms_and_sizes(read: StoryReading, key: StoryKey, tagged: NewsEvent) -> bool:
    """A report that only retells a decision, or leaves its size out, must not speak for the others."""
    is_sized = any(
        move.factor == "policy_rate" and (move.change is not None or move.direction == "hold") for move in read.moves
    )
    return is_sized and story_key(tagged.model_copy(update={"moves": read.moves})).matches(key)


def with_stored_readings(store: Store, events: Sequence[NewsEvent]) -> Iterator[NewsEvent]:
    """In one query."""
    digests, keys = [words_digest(event) for event in events], [story_key(event) for event in events]
    stories = {digest(key.key) for key in keys if is_decision(key)}
    index: defaultdict[str | None, list[Kept]] = defaultdict(list)
    for kept in readings.find(store, digests, {event.event_id for event in events}, stories):
        for handle in {kept.digest, kept.reading.event_id, kept.story}:
            index[handle].append(kept)
    for event, words, key in zip(events, digests, keys, strict=True):
        own = {kept.author: kept.reading for kept in index[words] if kept.digest == words}
        earlier = [kept.reading for kept in index[event.event_id] if _still_holds(kept, event)]
        others = [kept for kept in index[digest(key.key)] if key.matches(StoryKey(key.key, kept.day, kept.level))]
        yield _chosen(event, own, earlier, others)


def _chosen(
    event: NewsEvent, own: dict[Author, StoryReading], earlier: list[StoryReading], others: list[Kept]
) -> NewsEvent:
    shared: defaultdict[Author, list[StoryReading]] = defaultdict(list)
    for kept in others:
        shared[kept.author].append(kept.reading.model_copy(update={"shared_from": kept.reading.event_id}))
    by_people = [own["person"]] if "person" in own else []
    by_people += earlier + [read for read in shared["person"] if read.event_id != event.event_id]
    if by_people:
        return with_reading(event, max(by_people, key=_signed_at))
    if event.reading and event.reading.read_by != "builtin":
        return event
    by_models = [own["model"]] if "model" in own else shared["model"]
    # An earlier text of this same event is no other report of it.
    for read in by_models:
        if read.shared_from != event.event_id:
            return with_reading(
                event, read.model_copy(update={"moves": event.moves}) if has_operators_moves(event) else read
            )
    if "builtin" in own:
        return with_reading(event, reading_of(event).model_copy(update={"stands_in": own["builtin"].stands_in}))
    return event


def _signed_at(read: StoryReading) -> float:
    return as_utc(read.confirmed_at).timestamp() if read.confirmed_at else 0


def _still_holds(kept: Kept, event: NewsEvent) -> bool:
    """A person's word outlasts the joining of another report to the event, but not a change in what was quoted."""
    read = kept.reading
    if kept.author != "person" or (read.event_id, read.title) != (event.event_id, event.title):
        return False
    from refract_graph.policies.grounding import find_quote  # Screening has no other need to load the checker.

    quotes = read.quotes
    return bool(quotes) and all(find_quote(quote, f"{event.title}\n\n{event.body}") for quote in quotes)
