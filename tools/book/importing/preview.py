"""Shows how each column and word of a sheet would be read."""

from collections import Counter
from typing import Any

from refract_graph.state.book import ColumnPreview, ImportPreview, ValuePreview
from refract_graph.state.errors import InputError
from refract_graph.tools.book.importing.columns import Column, field_types, suggested_field
from refract_graph.tools.book.importing.mapping import SKIP, proposed_mapping
from refract_graph.tools.book.importing.sheet import Sheet
from refract_graph.tools.book.importing.values import Money, Named, RowLeftOutError
from refract_graph.tools.book.importing.words import choices, not_understood
from refract_graph.tools.files.spreadsheets import Cell, cell_text

MAX_WORDS = 200
EXAMPLES = 3


def preview_of(sheet: Sheet) -> ImportPreview:
    used = {column.place: column for column in sheet.columns}
    allowed = {place: _choices(column) for place, column in used.items()}
    seen: dict[int, Counter[Cell]] = {place: Counter() for place, header in enumerate(sheet.headers) if header}
    for row in sheet.rows():
        for place, cells in seen.items():
            cell = row.cells[place]
            if cell and (cell in cells or len(cells) < (MAX_WORDS if allowed.get(place) else EXAMPLES)):
                cells[cell] += 1
    columns = []
    for place, cells in seen.items():
        column, header = used.get(place), sheet.headers[place]
        columns.append(
            ColumnPreview(
                header=header,
                field=column.path if column else None,
                suggestion=None if column else suggested_field(sheet.kind, header),
                choices=allowed.get(place, []),
                values=[_value(sheet, column, cell, rows) for cell, rows in cells.items()],
            )
        )
    fields = list(field_types(sheet.kind))
    return ImportPreview(
        columns=columns,
        fields=fields,
        warnings=sheet.warnings,
        mapping=sheet.mapping,
        mapping_file=proposed_mapping(sheet.kind, columns, sheet.mapping, fields),
    )


def _choices(column: Column) -> list[str]:
    listed = choices(column.type)
    return [*listed, "unknown", SKIP] if listed else []


def _value(sheet: Sheet, column: Column | None, cell: Cell, rows: int) -> ValuePreview:
    shown = ValuePreview(text=cell_text(cell)[:200], rows=rows)
    if column is None:
        return shown
    try:
        value = sheet.read(column, cell)
        if isinstance(value, Named) and value.meaning is None:
            raise not_understood(column.type, value.text)
        shown.read_as = _as_text(value)[:200]
    except RowLeftOutError:
        shown.read_as = SKIP
    except InputError as error:
        shown.problem = str(error)
    return shown


def _as_text(value: Any) -> str:
    if isinstance(value, Named):
        return str(value.meaning)
    if isinstance(value, Money):
        return f"{value.amount:.15g} {value.currency or ''}".strip()
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | dict):
        return ", ".join(value)
    return "unknown" if value is None else str(value)
