import pytest

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.prompts.catalog import ROOT, template_version


def keys(tree, prefix=""):
    if not isinstance(tree, dict):
        return {prefix}
    return {key for name, value in tree.items() for key in keys(value, f"{prefix}.{name}")}


def test_both_languages_have_the_same_files():
    assert {path.name for path in (ROOT / "en").iterdir()} == {path.name for path in (ROOT / "ru").iterdir()}


@pytest.mark.parametrize("topic", ["features", "guards", "insight", "steps"])
def test_both_languages_have_the_same_phrases(topic):
    assert keys(packaged_yaml(ROOT / "en" / f"{topic}.yaml")) == keys(packaged_yaml(ROOT / "ru" / f"{topic}.yaml"))


def test_every_template_states_a_version():
    versions = [template_version(path.parent.name, path.stem) for path in ROOT.glob("??/*.j2")]

    assert len(versions) >= 16 and all(versions)
