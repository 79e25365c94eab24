"""Keeps a message whole when some of its statements have been cut."""

from refract_graph.state.insight import Claim, Draft


def told(draft: Draft) -> set[str]:
    """The ids of the statements in its message."""
    return {key for paragraph in draft.paragraphs for key in paragraph}


def mended_paragraphs(kept: Draft, before: Draft, builtin: Draft) -> list[list[str]]:
    """The built-in author's news and effect stand in where the message has none, or has lost its main figure."""
    paragraphs = [list(paragraph) for paragraph in kept.paragraphs]
    # A writer may tell the news and its effect in one sentence, or tell every effect as a risk.
    opening = [claim for claim in kept.claims if paragraphs and claim.claim_id in paragraphs[0]]
    opens_with_news = not before.what_happened and any(key[0] == "N" for claim in opening for key in claim.source_ids)
    if not (opens_with_news or _in_message(kept.what_happened, kept)):
        paragraphs.insert(0, _in_message(kept.what_happened, builtin))
    has_lost_figure = _gives_figure(before, builtin) and not _gives_figure(kept, builtin)
    outlook = [] if _in_message(before.why_it_matters, before) else [*kept.risks, *kept.opportunities]
    if has_lost_figure or not _in_message([*kept.why_it_matters, *outlook], kept):
        paragraphs.insert(1, [key for key in _in_message(kept.why_it_matters, builtin) if key not in told(kept)])
    return [paragraph for paragraph in paragraphs if paragraph]


def _in_message(claims: list[Claim], draft: Draft) -> list[str]:
    ids = {claim.claim_id for claim in claims}
    return [key for paragraph in draft.paragraphs for key in paragraph if key in ids]


def _gives_figure(draft: Draft, builtin: Draft) -> bool:
    """Whether its message cites the sum that leads the built-in one."""
    main = {key for claim in builtin.why_it_matters[:1] for key in claim.source_ids if key[0] in "CD"}
    return any(main.intersection(claim.source_ids) for claim in draft.why_it_matters if claim.claim_id in told(draft))
