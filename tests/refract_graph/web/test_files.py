"""What can be told from the page's files, with no browser."""

import json
import re
from pathlib import Path
from typing import get_args

import refract_graph.web
from refract_graph.state.vocabulary import LANGUAGES, Hand, Origin, RunStatus, SubjectKind

WEB = Path(refract_graph.web.__file__).parent
SCRIPTS = "\n".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))


def strings(language):
    groups = json.loads((WEB / "strings" / f"{language}.json").read_text(encoding="utf-8"))
    return {f"{group}.{name}": text for group, texts in groups.items() for name, text in texts.items()}


def test_every_language_has_the_same_strings_with_the_same_blanks():
    english, *others = (
        {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in strings(language).items()} for language in LANGUAGES
    )
    assert others == [english] * (len(LANGUAGES) - 1)


def test_every_string_that_a_script_names_exists():
    named = {
        key
        for call in re.findall(r"\bt\(((?:[^(){]|\([^)]*\))*)", SCRIPTS)
        for key in re.findall(r'"(\w+\.\w+)"', call)
    }
    assert "paste.too_long" in named
    assert named - strings("en").keys() == set()


def test_every_value_that_the_server_may_send_has_a_name():
    vocabularies = {"status": RunStatus, "kinds": SubjectKind, "origins": Origin, "hands": Hand}
    needed = {f"{group}.{value}" for group, values in vocabularies.items() for value in get_args(values)}
    assert needed - strings("en").keys() == set()


def test_no_script_turns_text_into_markup_or_code():
    assert re.findall(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|\beval\(", SCRIPTS) == []
