"""What a batch would ask of the model, worked out from real prompts without sending any."""

from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from statistics import fmean

from refract_graph.policies.drafts.parts import parts
from refract_graph.prompts.drafting import citing, drafting
from refract_graph.prompts.reviewing import reviewing
from refract_graph.services.batch.writer import request_for
from refract_graph.services.driving import graph_for, thread
from refract_graph.state.batch import BatchEstimate, BatchTerms
from refract_graph.state.graph import InsightResult
from refract_graph.state.news import NewsEvent
from refract_graph.tools.authors.replies import CitationsReply, EmailReply
from refract_graph.tools.authors.reviewer import ReviewReply
from refract_graph.tools.context import Services
from refract_graph.tools.llm.instructions import with_shape
from refract_graph.tools.llm.routes import Route, Router
from refract_graph.tools.store import batches, runs

CLIENTS_TRIED = 20
BYTES_PER_TOKEN = 4
DRAFT_REPLY_TOKENS = 350
CITING_REPLY_TOKENS = 450
REVIEW_REPLY_TOKENS = 60
LONGEST_PROMPT_TOKENS = 16_000


def estimate(services: Services, terms: BatchTerms, event: NewsEvent, clients: list[str]) -> BatchEstimate:
    count = len(clients)
    if terms.writer == "builtin" or not count:
        return BatchEstimate(clients=count)
    prompts = _prompt_tokens(services, terms, event, clients[:: -(-count // CLIENTS_TRIED)])
    routes, prompts = _routes(services), prompts | {"revise": prompts["verify"]}
    replies = {"draft_insight": DRAFT_REPLY_TOKENS, "attribute": CITING_REPLY_TOKENS, "verify": REVIEW_REPLY_TOKENS}
    clean, worst = [step for step in replies if step in routes], _longest_path(services, routes)
    cost = sum(routes[step].targets[0].cost(prompts[step], replies[step]) for step in clean)
    most = sum(routes[step].targets[0].cost(prompts[step], routes[step].max_tokens) for step in worst)
    is_priced = all(routes[step].targets[0].cost(1, 1) for step in clean)
    return BatchEstimate(
        clients=count,
        calls=count * len(clean),
        most_calls=count * len(worst),
        tokens_in=count * sum(prompts[step] for step in clean),
        tokens_out=count * sum(replies[step] for step in clean),
        cost=round(count * cost, 6) if is_priced else None,
        most_cost=round(count * most, 6) if is_priced else None,
    )


def dearest_client(services: Services) -> float:
    """More than any one run should cost."""
    routes = _routes(services)
    return sum(
        max(target.cost(LONGEST_PROMPT_TOKENS, routes[step].max_tokens) for target in routes[step].targets)
        for step in _longest_path(services, routes)
    )


def _routes(services: Services) -> dict[str, Route]:
    return Router(services.settings, services.llm, services.reviewer_llm).routes


def _longest_path(services: Services, routes: dict[str, Route]) -> list[str]:
    steps = ["draft_insight", "attribute", "verify", *["revise", "verify"] * services.settings.agent.max_iterations]
    return [step for step in steps if step in routes]


def _prompt_tokens(services: Services, terms: BatchTerms, event: NewsEvent, clients: list[str]) -> dict[str, int]:
    """The mean for each step. The built-in author's text takes the place of the model's."""
    sizes: dict[str, list[int]] = defaultdict(list)
    graph = graph_for(services, "insight").copy({"checkpointer": None})
    with closing(batches.scratch_store()) as scratch:
        context, policy = replace(services.context(), store=scratch, models=None), services.policy
        for client, profile in services.book.find_profiles(clients).items():
            request = dict(request_for(terms, profile, event))
            graph.invoke(request, thread(client), context=replace(context, run_id=client))
            made = InsightResult.model_validate(runs.get(scratch, client).result)
            case, ledger, texts = made.case, made.ledger, parts(made.draft)
            role = policy.unusual_role(case.role, case.profile.kind)
            asked = {
                "draft_insight": with_shape(drafting(case, ledger, role, policy.own_actions), EmailReply),
                "attribute": with_shape(citing(case, ledger, {it.place: it.text for it in texts}), CitationsReply),
                "verify": with_shape(reviewing(case, ledger, texts), ReviewReply),
            }
            for step, messages in asked.items():
                sizes[step].append(sum(len(text.encode()) for _, text in messages))
    return {step: round(fmean(column) / BYTES_PER_TOKEN) for step, column in sizes.items()}
