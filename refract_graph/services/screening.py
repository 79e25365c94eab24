"""Which news concerns whom: tags, feeds, briefs and impacted clients. A model is asked only for
insights, and under `read=True`.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, get_args

from refract_graph.services.application import Application
from refract_graph.services.reading import given_event, required_reader
from refract_graph.state.errors import InputError
from refract_graph.state.news import NewsEvent
from refract_graph.state.profile import Profile
from refract_graph.state.screening import Grouping, Sort
from refract_graph.tools.context import Services

if TYPE_CHECKING:
    from refract_graph.services.impacted import Screen
    from refract_graph.state.screening import Brief, Feed, Impacted

_Event = str | NewsEvent | Mapping[str, Any]
_Profile = str | Profile | Mapping[str, Any]


def tag(self: Application, event: _Event, *, read: bool = False) -> NewsEvent:
    """The event with its tags and reading, and the names from the book that it mentions. It is not stored as news.

    Here and in `feed` and `impacted`, `read` lets the model read what is unread. Otherwise no model is called.
    """
    return tag_all(self.services, [given_event(self.services, event)], read=read)[0]


def feed(
    self: Application,
    profile: _Profile,
    *,
    top: int = 10,
    since: date | str | None = None,
    as_of: date | str | None = None,
    language: str | None = None,
    tag: bool = True,
    include_unrelated: bool = False,
    analyze: int = 0,
    role: str | None = None,
    read: bool = False,
) -> "Feed":
    """The stories that concern a subject, the most pressing first. `analyze` writes insights on the first few."""
    from refract_graph.services import feeds
    from refract_graph.services.periods import DateRange

    require_at_least(1, top=top)
    require_at_least(0, analyze=analyze)
    subject = given_profile(self.services, profile)
    chosen = self.services.language(language, subject)
    period = DateRange.of(since, as_of)
    if read and not tag:
        raise InputError("--no-tag uses only the tags in the event files, so it does not go with --read.")
    if read:
        required_reader(self.services).read_all(period.events(self.services.book))
    scan = feeds.NewsScan(self.services, subject, period, tag=tag)
    return feeds.feed(
        scan,
        chosen,
        top=top,
        include_unrelated=include_unrelated,
        analyzed=analyze,
        analyze=lambda event: self.analyze(subject, event, role=role, language=chosen),
    )


def brief(
    self: Application,
    profile: _Profile,
    *,
    top: int = 3,
    since: date | str | None = None,
    as_of: date | str | None = None,
    role: str | None = None,
    language: str | None = None,
    repeat: bool = False,
) -> "Brief":
    """Insights on the top direct stories that this subject's reader in this role has not been given yet."""
    from refract_graph.policies.roles import choose_role
    from refract_graph.services import briefs, feeds
    from refract_graph.services.periods import DateRange

    require_at_least(1, top=top)
    subject = given_profile(self.services, profile)
    chosen, reader = (
        self.services.language(language, subject),
        choose_role(role, subject.kind, self.services.policy.roles),
    )
    return briefs.brief(
        feeds.NewsScan(self.services, subject, DateRange.of(since, as_of)),
        reader,
        chosen,
        top=top,
        repeat=repeat,
        analyze=lambda event: self.analyze(subject, event, role=reader, language=chosen),
    )


def impacted(
    self: Application,
    event: _Event | None = None,
    *,
    since: date | str | None = None,
    as_of: date | str | None = None,
    top: int | None = None,
    manager: str | None = None,
    language: str | None = None,
    on_progress: Callable[[int, int | None], None] | None = None,
    read: bool = False,
    sort: Sort = "share",
    by: Grouping | None = None,
) -> "Impacted":
    """The clients that an event hits, or that any story since a day hits, hardest first.

    `sort` ranks them by "share" of revenue or by "money". `by` adds totals for each "manager" or "industry".
    `on_progress(done, total)` is called while changed profiles are being indexed.
    """
    require_at_least(1, top=top)
    require_one_of(Grouping, by=by)
    with screened(
        self.services, event, since=since, as_of=as_of, manager=manager, language=language, on_progress=on_progress,
        read=read, sort=sort,
    ) as found:  # fmt: skip
        return found.summary(by).model_copy(update={"items": list(found.items(top))})


def screened(
    services: Services,
    event: _Event | None,
    *,
    since: date | str | None,
    as_of: date | str | None,
    manager: str | None,
    language: str | None,
    sort: Sort,
    on_progress: Callable[[int, int | None], None] | None = None,
    read: bool = False,
) -> "Screen":
    """As `impacted`, for a caller that writes the list out as it is made."""
    from refract_graph.services.impacted import screen
    from refract_graph.services.periods import DateRange

    if (event is None) == (since is None):
        raise InputError("Give either an event (--event ID) or the first day of a period (--since DATE).")
    if event is not None and as_of is not None:
        raise InputError("--as-of ends a period, so it goes with --since and not with --event.")
    require_one_of(Sort, sort=sort)
    news = DateRange.of(since, as_of) if event is None else given_event(services, event)
    chosen = services.language(language)
    if read:
        required_reader(services).read_all(news.events(services.book) if isinstance(news, DateRange) else [news])
    return screen(services, news, chosen, manager=manager, sort=sort, on_progress=on_progress)


def tag_all(services: Services, events: Sequence[NewsEvent], *, read: bool = False) -> list[NewsEvent]:
    from refract_graph.policies.links import EventSignals
    from refract_graph.tools.exposures.reach import named

    if read:
        required_reader(services).read_all(events)
    tagged = list(services.tagger.all_tagged(events))
    reports = [EventSignals(event, services.settings.impact) for event in tagged]
    names: dict[int, dict[str, str]] = defaultdict(dict)
    for report, _, topic, name in named(services.exposures.current(), reports):
        if topic in reports[report].mentions:
            names[report].setdefault(topic, name)
    for report, found in names.items():
        if not (event := tagged[report]).entities:
            event.entities, event.found_tags = sorted(set(found.values())), [*event.found_tags, "entities"]
    return tagged


def given_profile(services: Services, profile: _Profile) -> Profile:
    return services.book.profile(profile) if isinstance(profile, str) else Profile.model_validate(profile)


def require_one_of(choices: Any, **given: str | None) -> None:
    for name, value in given.items():
        if value is not None and value not in get_args(choices):
            raise InputError(f"{name} must be {' or '.join(get_args(choices))}, not {value!r}.")


def require_at_least(least: int, **counts: int | None) -> None:
    for name, count in counts.items():
        if count is not None and count < least:
            raise InputError(f"{name} must be {least} or more, not {count}.")
