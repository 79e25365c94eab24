"""Lets one set of inputs serve two languages: in a Russian note, `label_ru` takes the place of `label`."""

from typing import Any

from refract_graph.state.note import BlockInputs
from refract_graph.state.vocabulary import LANGUAGES


def localized(inputs: BlockInputs, language: str) -> BlockInputs:
    return BlockInputs.model_validate(_localized(inputs.model_dump(mode="json"), language))


def _localized(value: Any, language: str) -> Any:
    if isinstance(value, list):
        return [_localized(item, language) for item in value]
    if not isinstance(value, dict):
        return value
    variants = {f"{key}_{code}" for key in value for code in (*LANGUAGES, language)}
    result = {
        key: _localized(value.get(f"{key}_{language}") or item, language)
        for key, item in value.items()
        if key not in variants
    }
    if "id" in value and result.get("label") != value.get("label"):
        # A sign map names facts by the words of their first label.
        result["original_label"] = value["label"]
    return result
