"""Invented inputs for note tests, in researchFlow's formats."""

import copy

from refract_graph.prompts.notes.values import say

DISCLAIMER = say("en", "disclaimer")


def fact(name, label, actual, consensus=None, prior=None, unit="%", **more):
    figures = {"actual": actual, "consensus": consensus, "prior": prior}
    return {"id": name, "label": label, "unit": unit, "period": "2026-03", **figures, **more}


FACTS = [
    fact("F-HY", "Headline CPI YoY", 3.1, 3.2, 3.0),
    fact("F-CY", "Core CPI YoY", 3.3, 3.3, 3.4),
    fact("F-HM", "Headline CPI MoM", 0.2, 0.3, 0.4),
    fact("F-EN", "Energy MoM", -1.9, prior=0.6, tier=2),
    fact("F-NFP", "Nonfarm payrolls", 228, 140, 117, unit="k", tier=2),
]
FRAMEWORK = {
    "sign_map": [
        {
            "when": "headline_surprise_bp < -15",
            "expect": [{"asset": "ust_2y", "sign": "-"}, {"asset": "dxy", "sign": "-"}],
        },
        {
            "when": "headline_surprise_bp > +15",
            "expect": [{"asset": "ust_2y", "sign": "+"}, {"asset": "dxy", "sign": "+"}],
        },
    ],
    "transmission": ["Softer inflation brings cuts nearer."],
    "glossary": {"en": {"Core": {"def": "less food and energy"}, "OER": {"tier": 2, "def": "imputed rent"}}},
}
HOUSE_VIEW = {
    "version": "2026-04-01",
    "as_of": "2026-04-01T00:00:00Z",
    "content": {
        "base_case": "Fed cuts 75bp in 2026, starting in June. Core inflation ends the year at 2.6%.",
        "tone_lean": "modestly_dovish",
        "alternatives": [{"label": "no cuts", "prob": 0.2, "trigger": "core stays above 3.5%"}],
    },
}


def inputs(facts=FACTS, **changes):
    brief = {
        "event_id": "us_cpi_2026_03",
        "event_name": "US CPI — March 2026",
        "release_time": "2026-04-10T08:30:00Z",
        "report_type": "us_cpi",
    }
    given = {
        "brief": brief,
        "data_pack": {"event_id": brief["event_id"], "payload": {"facts": facts}},
        "house_view": HOUSE_VIEW,
        "extras": {"framework": FRAMEWORK, "exemplar_pool": []},
    }
    return copy.deepcopy(given | changes)


def note(happened="Headline CPI was 3.1% YoY [F-HY].", ending=DISCLAIMER):
    """`happened` starts on line 5."""
    return (
        f"## Bottom line\nA calm print.\n\n## What happened\n{happened}\n\n"
        f"## What it means\nOur call stands.\n\n{ending}\n"
    )


def draft(happened="Headline CPI was 3.1% YoY [F-HY]."):
    return note(happened, "{{DISCLAIMER}}")


def codes(validation, severity="error"):
    return [issue.code for issue in validation.issues if issue.severity == severity]
