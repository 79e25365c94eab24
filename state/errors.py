"""Errors that a user can act on. Each message names the cause and, where there is one, the remedy."""

from pydantic import ValidationError

MAX_PROBLEMS_SHOWN = 3


class RefractError(Exception):
    """The base of all errors of ours. On the command line: exit 1."""


class InputError(RefractError, ValueError):
    """Bad usage, settings or data. On the command line: exit 2."""


class NotFoundError(InputError):
    """An id that names nothing."""


class ConflictError(InputError):
    """The thing exists, but its state does not allow what was asked."""


class MissingExtraError(InputError):
    """An optional dependency is not installed."""

    def __init__(self, purpose: str, extra: str) -> None:
        command = f'pip install -c constraints.txt -e ".[{extra}]"'
        super().__init__(f"{purpose} needs the '{extra}' extra. In the project folder, run: {command}")


class StoreError(RefractError):
    """The store cannot be opened, read or written."""


class ModelError(RefractError):
    """No model gave a usable answer."""


def cause_of(error: Exception) -> str:
    """For a run's record. An error that is not ours says little without its type."""
    return str(error) if isinstance(error, RefractError) else f"{type(error).__name__}: {error}"


def explain(error: ValidationError) -> str:
    """One line for a failed validation: each field with what is wrong in it."""
    problems = []
    for item in error.errors(include_url=False)[:MAX_PROBLEMS_SHOWN]:
        place = ".".join(str(part) for part in item["loc"])
        cause = "unknown field" if item["type"] == "extra_forbidden" else item["msg"].removeprefix("Value error, ")
        problems.append(f"{place}: {cause}" if place else cause)
    more = error.error_count() - MAX_PROBLEMS_SHOWN
    return "; ".join(problems) + (f" (and {more} more)" if more > 0 else "")
