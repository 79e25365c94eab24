"""Which reader an insight is written for."""

from refract_graph.state.errors import InputError
from refract_graph.state.policy import Roles
from refract_graph.state.vocabulary import SubjectKind

_BY_KIND = {"sole_proprietor": "entrepreneur", "self_employed": "entrepreneur", "individual": "individual"}


def choose_role(asked: str | None, kind: SubjectKind, roles: Roles) -> str:
    if not asked:
        return _BY_KIND[kind] if _BY_KIND.get(kind) in roles.roles else roles.default_role
    if asked not in roles.roles:
        raise InputError(f"Unknown role {asked!r}. Use one of: {', '.join(roles.roles)}.")
    return asked
