"""Books on temporary folders, and the files that feed them."""

import json

from refract_graph.facade import Refract
from refract_graph.tools.context import Services
from refract_graph.tools.settings import Settings


def open_book(root, **settings):
    """As a new process would see the folder."""
    return Services(Settings(data_dir=root, **settings)).book


def write_json(root, name, content):
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")
    return path


def load(root, kind, text, encoding="utf-8", **options):
    """Imports CSV text and returns the report."""
    path = root / f"{kind}.csv"
    path.write_bytes(text.encode(encoding))
    return getattr(Refract.from_dir(root), f"import_{kind}")(path, **options)


def reasons(report):
    return {skipped.row: skipped.reason for skipped in report.skipped}


def write_workbook(path, sheets):
    """`sheets` maps a title to rows. A cell given as (value, format) gets that number format."""
    from openpyxl import Workbook

    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for place, given in enumerate(row, 1):
                cell = sheet.cell(number, place, given[0] if isinstance(given, tuple) else given)
                if isinstance(given, tuple):
                    cell.number_format = given[1]
    workbook.save(path)
    return path
