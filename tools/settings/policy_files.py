"""Loads the roles and action rules: the operator's files, else the packaged ones."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from refract_graph import policies
from refract_graph.policies.roles import choose_role
from refract_graph.state.base import Model
from refract_graph.state.errors import InputError, explain
from refract_graph.state.policy import ActionPolicy, Role, Roles
from refract_graph.state.vocabulary import SubjectKind
from refract_graph.tools.files.text import read_json
from refract_graph.tools.settings.insights import PolicyFiles

PACKAGED = Path(policies.__file__).parent
_ROLES, _ACTIONS = PACKAGED / "roles.json", PACKAGED / "actions.json"
_last_dumped: tuple[ActionPolicy | None, str] = None, ""

_File = TypeVar("_File", bound=Model)


class Policy(NamedTuple):
    roles: Roles
    actions: ActionPolicy

    def unusual_role(self, name: str, kind: SubjectKind) -> Role | None:
        """None for the packaged reader that such a client has by default."""
        packaged, role = _load(Roles, _ROLES, _changed_at(None)), self.roles.roles[name]
        return None if role == packaged.roles[choose_role(None, kind, packaged)] else role

    @property
    def own_actions(self) -> ActionPolicy:
        """Without the rules and principles that are still as they were packaged."""
        packaged = _load(ActionPolicy, _ACTIONS, _changed_at(None))
        usual = {rule.id: rule.text for rule in packaged.rules}
        rules = [rule for rule in self.actions.rules if usual.get(rule.id) != rule.text]
        principles = [one for one in self.actions.principles if one not in packaged.principles]
        return self.actions.model_copy(update={"rules": rules, "principles": principles})


def load_policy(files: PolicyFiles) -> Policy:
    """A file is parsed again only when it has changed."""
    return Policy(
        _load(Roles, files.roles or _ROLES, _changed_at(files.roles)),
        _load(ActionPolicy, files.actions or _ACTIONS, _changed_at(files.actions)),
    )


def as_json(actions: ActionPolicy) -> str:
    """The text that a run freezes. Every run needs it, and a loaded policy never changes."""
    global _last_dumped
    policy, text = _last_dumped
    if policy is not actions:
        text = actions.model_dump_json(exclude_unset=True)
        _last_dumped = actions, text
    return text


def _changed_at(path: Path | None) -> int:
    return path.stat().st_mtime_ns if path and path.exists() else 0


@lru_cache(maxsize=16)
def _load(shape: type[_File], path: Path, changed_at: int) -> _File:
    try:
        return shape.model_validate(read_json(path))
    except ValidationError as error:
        raise InputError(f"{path} is not a valid policy file: {explain(error)}") from error
