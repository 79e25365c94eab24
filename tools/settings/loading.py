"""Finds and merges the sources of settings: `refract.toml`, then `.env`, then the environment."""

import os
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel, SecretStr, ValidationError

from refract_graph.state.errors import MAX_PROBLEMS_SHOWN, InputError
from refract_graph.tools.settings.models import LlmSettings
from refract_graph.tools.settings.reading import read_dotenv, read_toml
from refract_graph.tools.settings.root import Settings

FILE_NAME = "refract.toml"

Place = tuple[str, ...]


def load_settings(data_dir: Path | str | None = None, config: Path | str | None = None) -> Settings:
    """`data_dir` and `config` are the command line's, and win over everything."""
    dotenvs = _dotenv(Path.cwd())
    env = _environment(dotenvs)
    folder = data_dir or env.get("REFRACT_DATA_DIR")
    named = config or env.get("REFRACT_CONFIG")
    tomls = [_absolute(named)] if named else _found(folder)
    values: dict[str, Any] = {}
    origins: dict[Place, str] = {}
    for path in tomls:
        _merge(values, _anchored(read_toml(path), Settings, path.parent), origins, str(path))
    folder = folder or values.get("data_dir")
    if folder and isinstance(folder, str | Path):
        values["data_dir"] = _absolute(folder)
        dotenvs |= _dotenv(values["data_dir"])
        env = _environment(dotenvs)
    for name, place in variables().items():
        if name in env and not (folder and place == ("data_dir",)):
            file = None if name in os.environ else next(path for path in reversed(dotenvs) if name in dotenvs[path])
            value = _anchored(_nested(place, env[name]), Settings, file.parent if file else Path.cwd())
            _merge(values, value, origins, f"{name} of {file}" if file else name)
    settings = _validated(values | {"files": [*tomls, *dotenvs]}, origins)
    settings.llm.keys = _keys(settings, env)
    return settings


def variables(section: type[BaseModel] = Settings, at: Place = ()) -> dict[str, Place]:
    """Each environment variable that a section declares, with the key that it overrides."""
    found = {name: (*at, *key.split(".")) for name, key in getattr(section, "ENV", {}).items()}
    for name, field in section.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel):
            found |= variables(field.annotation, (*at, name))
    return found


def _dotenv(folder: Path) -> dict[Path, dict[str, str]]:
    ours = [*variables(), *LlmSettings.KEY_VARIABLES, "REFRACT_CONFIG"]
    return {path: read_dotenv(path, ours)} if (path := folder / ".env").is_file() else {}


def _environment(dotenvs: dict[Path, dict[str, str]]) -> dict[str, str]:
    """A variable that is set but empty hides the value in `.env`, and so switches it off."""
    merged = {name: value.strip() for source in (*dotenvs.values(), os.environ) for name, value in source.items()}
    return {name: value for name, value in merged.items() if value}


def _found(folder: Path | str | None) -> list[Path]:
    """The working folder's file, then the data folder's own, which wins where both set a key."""
    here = Path(FILE_NAME).absolute()
    paths = [here] if here.is_file() else []
    if not folder and paths and isinstance(named := read_toml(here).get("data_dir"), str):
        folder = named
    if folder and (own := _absolute(folder) / FILE_NAME).is_file() and not (paths and own.samefile(here)):
        paths.append(own)
    return paths


def _absolute(path: Path | str, base: Path | None = None) -> Path:
    # os.path leaves an unknown `~name` alone, where Path.expanduser raises; a backslash is Windows' separator.
    return (base or Path.cwd()) / os.path.expanduser(str(path).replace("\\", os.sep))  # noqa: PTH111


def _anchored(value: Any, annotation: Any, base: Path) -> Any:
    """The value with every path in it made absolute. An empty path is one that is not set."""
    kinds = list(_kinds(annotation))
    if isinstance(value, str) and Path in kinds:
        return _absolute(value.strip(), base) if value.strip() else None
    if isinstance(value, list):
        return [_anchored(item, annotation, base) for item in value]
    if isinstance(value, dict):
        return {key: _anchored(item, _child(annotation, key), base) for key, item in value.items()}
    return value


def _kinds(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _kinds(argument)


def _fields(annotation: Any) -> Mapping[str, Any]:
    sections = (kind for kind in _kinds(annotation) if isinstance(kind, type) and issubclass(kind, BaseModel))
    return next((section.model_fields for section in sections), {})


def _child(annotation: Any, key: str) -> Any:
    if get_origin(annotation) is dict:
        return get_args(annotation)[1]
    field = _fields(annotation).get(key)
    return field.annotation if field else None


def _nested(place: Place, value: Any) -> Any:
    return {place[0]: _nested(place[1:], value)} if place else value


def _merge(values: dict[str, Any], new: dict[str, Any], origins: dict[Place, str], origin: str, at: Place = ()) -> None:
    for key, value in new.items():
        if isinstance(value, dict):
            if not isinstance(values.get(key), dict):
                values[key] = {}
                origins[(*at, key)] = origin
            _merge(values[key], value, origins, origin, (*at, key))
        elif value is not None:
            values[key] = value
            origins[(*at, key)] = origin


def _keys(settings: Settings, env: Mapping[str, str]) -> dict[str, SecretStr]:
    named = [settings.llm.api_key_env, *(model.api_key_env for model in settings.models.values())]
    return {name: SecretStr(env[name]) for name in (*settings.llm.KEY_VARIABLES, *named) if name and name in env}


def _validated(values: dict[str, Any], origins: dict[Place, str]) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        problems = [_problem(item, origins) for item in error.errors()[:MAX_PROBLEMS_SHOWN]]
    # Raised out here because the validation error quotes the values, and one may be a key.
    raise InputError(f"Bad settings. {' '.join(problems)}")


def _problem(item: Mapping[str, Any], origins: dict[Place, str]) -> str:
    place = tuple(part for part in item["loc"] if isinstance(part, str) and part != "[key]")
    origin = next((origins[place[:n]] for n in range(len(place), 0, -1) if place[:n] in origins), "the settings")
    cause = item["msg"].removeprefix("Value error, ")
    if item["type"] == "extra_forbidden":
        cause = f"unknown key{_hint(place)}"
    elif item["type"] in ("model_type", "dict_type"):
        cause = f"must be a table, written [{'.'.join(place)}]"
    return f"In {origin}, {'.'.join(place)}: {cause.rstrip('.')}."


def _hint(place: Place) -> str:
    if place[-1] in Settings.model_fields and len(place) > 1:
        return "; move it above the first [table]"
    table: Any = Settings
    for key in place[:-1]:
        table = _child(table, key)
    known = [name for name, field in _fields(table).items() if not field.exclude]
    close = get_close_matches(place[-1].lower(), known, n=1)
    return f"; the nearest is {close[0]}" if close else f"; the known ones are {', '.join(known)}"
