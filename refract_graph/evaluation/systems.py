"""The systems that can be compared. All but `retelling` are variants of the one insight graph."""

from dataclasses import dataclass

from refract_graph.state.errors import InputError

ABLATIONS = {
    "no_plan": "planner",
    "no_verifier": "llm_verifier",
    "no_rules": "rule_checks",
    "no_revise": "revise",
    "no_self_check": "prune",
    "no_cap": "impact_cap",
    "no_policy": "action_policy",
    "no_attribution": "auto_attribution",
    "no_reconcile": "reconcile",
}


@dataclass(frozen=True)
class System:
    name: str
    off: tuple[str, ...] = ()
    """The parts that it lacks, such as the values of `ABLATIONS`."""
    needs_model: bool = True
    is_baseline: bool = False
    """A baseline has only its model: it is not told when news is beside the point, and no built-in text stands in."""


# A baseline only writes, so it does not ask for a reading of the story either.
_ALL_OFF = (*ABLATIONS.values(), "reading")

SYSTEMS = {
    system.name: system
    for system in (
        System("full"),
        System("builtin", needs_model=False),
        *(System(name, (part,)) for name, part in ABLATIONS.items()),
        System("single_call", _ALL_OFF, is_baseline=True),
        System("retelling", _ALL_OFF, is_baseline=True),
    )
}


def listed(names: str) -> list[str]:
    """The names in a comma-separated option, once each."""
    return list(dict.fromkeys(name.strip() for name in names.split(",") if name.strip()))


def systems_named(names: str) -> list[System]:
    wanted = list(SYSTEMS) if names.strip() == "all" else listed(names)
    unknown = [name for name in wanted if name not in SYSTEMS]
    if unknown or not wanted:
        cause = f"Unknown system {unknown[0]!r}" if unknown else "No system is named"
        raise InputError(f"{cause}. Use all, or some of: {', '.join(SYSTEMS)}.")
    return [SYSTEMS[name] for name in wanted]
