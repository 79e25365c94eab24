"""Turns a spreadsheet's rows into the values of fields."""

import logging
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cached_property, lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from refract_graph.state.book import ImportMapping
from refract_graph.state.errors import InputError
from refract_graph.tools.book.importing.columns import (
    MONEY_TYPES,
    Column,
    Kind,
    match_columns,
    meanings,
    suggested_field,
    usual_sheets,
    with_units_row,
)
from refract_graph.tools.book.importing.conventions import Conventions, Survey
from refract_graph.tools.book.importing.facilities import Signs, kind_of, settle_facility, signs_shown
from refract_graph.tools.book.importing.industries import settle_industry
from refract_graph.tools.book.importing.mapped_values import is_blank, read_defaults, read_meant
from refract_graph.tools.book.importing.mapping import SKIP
from refract_graph.tools.book.importing.spool import Spool
from refract_graph.tools.book.importing.values import Money, Named, RowLeftOutError, Values, read_value, usual_reader
from refract_graph.tools.book.importing.words import meaning_of
from refract_graph.tools.files.spreadsheets import (
    Cell,
    CellError,
    SheetRow,
    SheetTable,
    cell_text,
    header_key,
    read_table,
)
from refract_graph.tools.files.spreadsheets.cells import shown
from refract_graph.tools.store.book_tables import batches

logger = logging.getLogger(__name__)

Progress = Callable[[int, int | None], None]
Records = list[tuple[SheetRow, Values]]

# Institutions have lists of their own for these, and a row is of use without them.
_DISPENSABLE = frozenset({"segment", "language", "products", "scheme", "range", "factor", "repayment", "side"})
# The same, but what the book held before must not stand: nobody is to be written to on an old consent.
_CLEARED = frozenset({"email", "marketing_consent", "benchmark"})
_SPREAD = re.compile(r"([^\W\d]{2}.{0,30}?|\d+ ?[mм] .{2,20}?) ?\+ ?(\d.{0,20})", re.IGNORECASE)
_MARKED_NEGATIVE = re.compile(r"[-−–(].{0,5}\d|\d-$")
_FIVE_DIGITS = re.compile(r"\d{5}(?!\d)")
_MAX_WARNINGS = 20
_ROWS_SAMPLED = 200
_TOTAL = re.compile(r"(?:(?:grand |sub-?)?totals?|итого|всего|общий итог|итог)(?: ?[:(].{0,30})?", re.IGNORECASE)
_DOLLARS = frozenset({"AUD", "CAD", "HKD", "MXN", "NZD", "SGD", "TWD"})
_LOWEST_USUAL_RATE = 0.25
_WORDS_REMEMBERED = 4096
_UNREADABLE = object()


class Sheet:
    """The file is read once, into a temporary file, because a late row may settle how to read an early one."""

    def __init__(
        self, table: SheetTable, kind: Kind, columns: list[Column], mapping: ImportMapping, spool: Spool
    ) -> None:
        self.name, self.headers, self.kind, self.columns, self.mapping = (
            table.name,
            table.headers,
            kind,
            columns,
            mapping,
        )
        self.size = 0
        self.has_negative_amounts = self._has_five_digit_codes = False
        self.warnings: list[str] = []
        self._spool, self._header_row = spool, table.header_row
        self._currency_path = "scale.currency" if kind == "profiles" else "currency"
        self._by_path = {column.path: column for column in columns}
        self._options: dict[int, Conventions] = {}
        self._warned: set[str] = set()
        words = {header_key(header): listed for header, listed in mapping.values.items()}
        self._words = {
            column.place: {word.casefold(): meant for word, meant in listed.items() if meant}
            for column in columns
            if (listed := words.get(header_key(column.header)))
        }
        self._defaults = read_defaults(kind, mapping)
        sums = [column.path for column in columns if column.type in MONEY_TYPES]
        self._money_paths = list(dict.fromkeys([*sums, *self._defaults, "amount", "notional"]))
        self._spread_columns = [
            self._by_path[path] for path in ("rate", "benchmark", "rate_type") if path in self._by_path
        ]
        industry = self._by_path.get("industry.code") or self._by_path.get("industry.name")
        self._industry_header = industry.header if industry else ""
        self._id_place = self._by_path["profile_id"].place if "profile_id" in self._by_path else 0

    def load(self, rows: Iterator[SheetRow], given: Conventions, on_progress: Progress) -> None:
        survey = Survey(self.columns)
        for batch in batches(self._unmerged(row) if row.merged else row for row in rows):
            if sound := [row.cells for row in batch if not row.problem]:
                survey.add(list(zip(*sound, strict=True)))
            self.has_negative_amounts |= any(map(_MARKED_NEGATIVE.search, self._texts(batch, "amount")))
            self._has_five_digit_codes |= any(map(_FIVE_DIGITS.match, self._texts(batch, "industry.code")))
            self._spool.add(list(map(tuple, batch)))
            self.size += len(batch)
            on_progress(self.size, None)
        self._options = {column.place: survey.settled(column, given) for column in self.columns}

    def batches(self) -> Iterator[list[SheetRow]]:
        return (list(map(SheetRow._make, batch)) for batch in self._spool)

    def rows(self) -> Iterator[SheetRow]:
        return chain.from_iterable(self.batches())

    @property
    def fault(self) -> str | None:
        """Why no row can be read."""
        if "profile_id" in self._by_path or "profile_id" in self._defaults:
            return None
        found = ", ".join(repr(header[:30]) for header in self.headers[:8] if header)
        return (
            f"{self.name} has no column for the client's id. Name it profile_id, or map it: --dry-run proposes a "
            f"mapping. Row {self._header_row} was taken for the header: {found}."
        )

    def client_of(self, row: SheetRow) -> str:
        return self._text(row, "profile_id") or self._defaults.get("profile_id", "")

    def read(self, column: Column, cell: Cell) -> Any:
        """One cell's value, by the mapping if that lists its word. None if it is empty."""
        text = cell_text(cell)
        words = self._words.get(column.place)
        meant = words.get(text.casefold(), cell) if words else cell
        if meant == SKIP and meant is not cell:
            raise RowLeftOutError(f"the mapping skips {shown(cell)} in column {column.header!r}")
        if column.type == "direction" and meant == "-":
            return "out"
        if is_blank(meant, column):
            return None
        return read_meant(meant, text, column, self._options[column.place])

    def records(self, rows: list[SheetRow], skip: Callable[[SheetRow, InputError], None]) -> Records:
        """The rows that can be read. Cells are read a column at a time, and one that repeats is read once."""
        cells, paths = list(zip(*(row.cells for row in rows), strict=True)), [column.path for column in self.columns]
        columns = [self._read_column(column, cells[column.place]) for column in self.columns]
        records = []
        for row, read in zip(rows, zip(*columns, strict=True) if columns else [()] * len(rows), strict=True):
            try:
                self._require_record(row)
                values = self._cell_by_cell(row) if _UNREADABLE in read else dict(zip(paths, read, strict=True))
                records.append((row, self._settled(row, values)))
            except InputError as error:
                skip(row, error)
        return records

    def _read_column(self, column: Column, cells: Sequence[Cell]) -> list[Any]:
        at_once = None if self._words.get(column.place) else usual_reader(column)
        return (at_once(cells) if at_once else None) or list(map(self._readers[column.place], cells))

    @cached_property
    def _readers(self) -> dict[int, Callable[[Cell], Any]]:
        def read(column: Column, cell: Cell) -> Any:
            try:
                return self.read(column, cell)
            except InputError:
                return _UNREADABLE

        return {column.place: lru_cache(_WORDS_REMEMBERED)(partial(read, column)) for column in self.columns}

    def _cell_by_cell(self, row: SheetRow) -> Values:
        """For a row with a cell that cannot be read: does without it, or says what is wrong."""
        values: Values = {}
        faults = []
        for column in self.columns:
            try:
                values[column.path] = self.read(column, row.cells[column.place])
            except CellError as error:
                if not self._do_without(row, column, error, values):
                    faults.append(f"column {column.header!r}: {error}")
        if faults:
            raise InputError("; ".join(faults))
        return values

    def _settled(self, row: SheetRow, values: Values) -> Values:
        """What depends on more than one cell."""
        for path, value in self._defaults.items():
            if values.get(path) is None:
                values[path] = value
        if not values["profile_id"]:
            raise InputError("it has no client id")
        if 0 < (values.get("rate") or 0) < _LOWEST_USUAL_RATE and "%" not in self._text(row, "rate"):
            self.warn(row, "rate", f"the rate {values['rate']} is read as {values['rate']}%. For 6.5% write 6.5")
        if self.kind == "positions":
            self._split_spread(row, values)
            values = settle_facility(values, self._signs)
        if "marketing_opt_out" in values and (opted_out := values.pop("marketing_opt_out")) is not None:
            # Not having opted out is no consent.
            values["marketing_consent"] = False if opted_out else values.get("marketing_consent")
        if values.get("industry.code") or values.get("industry.name"):
            settle_industry(values, self._industry_header, self._has_five_digit_codes)
        if self.kind == "payments" and values.get("amount") and values["amount"].side:
            values["direction"] = values["amount"].side
        self._settle_currency(values)
        return values

    def _do_without(self, row: SheetRow, column: Column, error: CellError, values: Values) -> bool:
        """Whether the row is of use without this cell."""
        cell = row.cells[column.place]
        if column.type in _DISPENSABLE or column.path in _CLEARED:
            if column.path in _CLEARED:
                values[column.path] = None
            topic = column.path if column.path == "email" or cell_text(cell)[:1].isdigit() else str(error)
            self.warn(row, topic, f"column {column.header!r}: {error}. The value is left out")
            return True
        if column.path == "rate" and _SPREAD.fullmatch(cell_text(cell)):
            values["rate"] = None
            self.warn(row, "spread", f"a rate such as {shown(cell)} has no level, so it is stored as unknown")
            return True
        return False

    def _split_spread(self, row: SheetRow, values: Values) -> None:
        """One cell may hold both the benchmark and the margin: "SONIA + 2%"."""
        for column in self._spread_columns:
            text = cell_text(row.cells[column.place])
            spread = "+" in text and _SPREAD.fullmatch(text)
            if spread and meaning_of("rate_basis", spread[1]) == "benchmark":
                values["benchmark"] = Named(spread[1], "benchmark", column.header)
                if column.path == "rate_type":
                    values["rate_type"] = values["benchmark"]
                if values.get("margin") is None:
                    with suppress(CellError):
                        values["margin"] = read_value(spread[2], column._replace(type="margin"), Conventions())

    @cached_property
    def _signs(self) -> Signs:
        signs: Counter[tuple[str | None, bool]] = Counter()
        columns = [self._by_path[path] for path in ("kind", "product", "amount") if path in self._by_path]
        for row in self.rows() if self.has_negative_amounts else ():
            with suppress(InputError):
                values = {column.path: self.read(column, row.cells[column.place]) for column in columns}
                if (money := values["amount"]) and money.amount and not money.side:
                    signs[kind_of(self._defaults | values), money.amount < 0] += 1
        return signs_shown(signs)

    def _unmerged(self, row: SheetRow) -> SheetRow:
        """A merged cell holds for all of its rows, unless it is a sum, which would then count twice."""
        sums = {column.place for column in self.columns if column.type in MONEY_TYPES}
        for place, cell in row.merged:
            if place < len(row.cells) and place not in sums and cell != self.headers[place]:
                row.cells[place] = cell
        return row

    def warn_of_unused(self) -> None:
        """Of headers that mean nothing and that the mapping does not name, and of those that it names in vain."""
        used, keys = {column.place for column in self.columns}, set(map(header_key, self.mapping.columns))
        unused = []
        for place, header in enumerate(self.headers):
            if header and place not in used and header_key(header) not in keys:
                near = suggested_field(self.kind, header)
                unused.append(repr(header[:60]) + (f" (meant as {near}?)" if near else ""))
        if unused:
            self.note(f"these columns are not imported: {', '.join(unused)}")
        present = set(map(header_key, self.headers))
        named = dict.fromkeys([*self.mapping.columns, *self.mapping.values])
        if absent := [repr(header[:60]) for header in named if header_key(header) not in present]:
            self.note(f"the mapping names columns that the file lacks: {', '.join(absent[:_MAX_WARNINGS])}")

    def note(self, message: str) -> None:
        """A warning about the whole file."""
        if (sentence := f"{message[0].upper()}{message[1:]}.") not in self.warnings:
            self.warnings.append(sentence)
            logger.warning("%s: %s.", self.name, message)

    def warn(self, row: SheetRow, topic: str, message: str) -> None:
        """Once for each topic."""
        if topic not in self._warned and len(self._warned) < _MAX_WARNINGS:
            self._warned.add(topic)
            last = " Further warnings are not shown." if len(self._warned) == _MAX_WARNINGS else ""
            self.warnings.append(f"Row {row.number}: {message}.{last}")
            logger.warning("%s, row %d: %s.%s", self.name, row.number, message, last)

    def _text(self, row: SheetRow, path: str) -> str:
        return cell_text(row.cells[self._by_path[path].place]) if path in self._by_path else ""

    def _texts(self, rows: list[SheetRow], path: str) -> Iterator[str]:
        column = self._by_path.get(path)
        return map(cell_text, {row.cells[column.place] for row in rows} if column else ())

    def _require_record(self, row: SheetRow) -> None:
        if row.problem:
            raise InputError(row.problem)
        cells = row.cells
        first = cell_text(cells[0])
        if _TOTAL.fullmatch(cell_text(cells[self._id_place]) or first):
            raise InputError("it is a line of totals")
        if first.startswith("# ") or (cells.count("") == len(cells) - 1 > 0 and re.search(r"\s|^\W\W", first)):
            raise InputError(f"it is a note, not a record: {shown(first)}")

    def _settle_currency(self, values: Values) -> None:
        """A sum may name its own currency, which must agree with the row's."""
        in_pence = values.get(self._currency_path) == "GBX"
        if in_pence:
            values[self._currency_path] = "GBP"
        for path in self._money_paths:
            if not isinstance(money := values.get(path), Money):
                continue
            amount, currency, _ = money
            if currency == "GBX" or (in_pence and not currency):
                amount, currency = amount / 100, "GBP"
            values[path], stated = amount, values.get(self._currency_path)
            if currency and not stated:
                values[self._currency_path] = currency
            elif currency not in (None, stated) and not (currency == "USD" and stated in _DOLLARS):
                header = self._by_path.get(path, self._by_path.get("amount"))
                where = f"column {header.header!r}: " if header else ""
                raise InputError(f"{where}the amount is in {currency}, but the row in {stated}")


@contextmanager
def open_sheet(
    path: Path, kind: Kind, sheet: str | None, given: Conventions, mapping: ImportMapping, on_progress: Progress
) -> Iterator[Sheet]:
    mapped = set(map(header_key, mapping.columns)) - {""}
    with closing(Spool()) as spool:
        with read_table(
            path,
            lambda header: header_key(header) in mapped or bool(meanings(kind, header)),
            sheet=sheet,
            usual_sheets=usual_sheets(kind),
            encoding=given.encoding,
        ) as table:
            rows = table.rows()
            first = list(islice(rows, _ROWS_SAMPLED))
            columns = match_columns(kind, table, mapping, first)
            if first and (with_units := with_units_row(columns, first[0])):
                columns, first = with_units, first[1:]
            loaded = Sheet(table, kind, columns, mapping, spool)
            loaded.load(chain(first, rows), given, on_progress)
        if not loaded.size:
            raise InputError(loaded.fault or f"{path} has a header but no rows.")
        yield loaded
