"""Finds and merges the sources of settings."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from refract_graph.state.errors import InputError, explain
from refract_graph.tools.files import read_text
from refract_graph.tools.settings.root import Settings
from refract_graph.tools.settings.section import Section


def load_settings(data_dir: Path | str | None = None, config: Path | str | None = None) -> Settings:
    env = dict(os.environ)
    folder = data_dir or env.get("REFRACT_DATA_DIR")
    candidates = [Path(folder or ".") / "refract.toml", Path("refract.toml")]
    path = Path(config) if config else next((path for path in candidates if path.is_file()), None)
    values = tomllib.loads(read_text(path)) if path else {}
    _override(Settings, values, env)
    if data_dir:
        values["data_dir"] = data_dir
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise InputError(f"Bad settings: {explain(error)}") from error


def _override(section: type[Section], values: dict[str, Any], env: Mapping[str, str]) -> None:
    values.update({key: env[name] for name, key in section.ENV.items() if env.get(name)})
    for name, field in section.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, Section):
            _override(field.annotation, values.setdefault(name, {}), env)
