"""An insight as a judge reads it."""

from refract_graph.prompts.outline import Line, outline
from refract_graph.state.insight import Insight


def blind_text(insight: Insight) -> str:
    """Without the footer, whose notices, checks and model names would give the system away."""
    page = outline(insight)
    blocks = [page.headline, page.summary]
    for section in page.sections:
        lines = (
            _line(f"[{number}]" if section.key == "sources" else "-", line)
            for number, line in enumerate(section.lines, 1)
        )
        blocks.append("\n".join([f"{section.title}:", *lines]))
    return "\n\n".join(filter(None, blocks))


def _line(marker: str, line: Line) -> str:
    words = [marker, f"{line.badge}." if line.badge else "", line.text, "".join(f"[{n}]" for n in line.footnotes)]
    return "\n  ".join([" ".join(filter(None, words)), *line.notes])
