"""Imports one spreadsheet into the book: every good row or, if it is interrupted, none."""

import logging
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace as with_fields
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from refract_graph.state.base import Model
from refract_graph.state.book import ImportMapping, ImportReport, SkippedRow
from refract_graph.state.errors import InputError, explain
from refract_graph.state.profile import Profile
from refract_graph.tools.book import Book
from refract_graph.tools.book.importing.columns import Kind
from refract_graph.tools.book.importing.conventions import Conventions
from refract_graph.tools.book.importing.facilities import HEDGE_KINDS
from refract_graph.tools.book.importing.payments import ExchangeRate, YearOfPayments, latest_year, payment_of
from refract_graph.tools.book.importing.preview import preview_of
from refract_graph.tools.book.importing.records import PART_MODELS, derived_id, drop_uncoded_industry, overlaid
from refract_graph.tools.book.importing.sheet import Progress, Records, Sheet, open_sheet
from refract_graph.tools.book.importing.staging import Staging
from refract_graph.tools.book.importing.values import RowLeftOutError, Values
from refract_graph.tools.book.rows import DERIVED, ID_FIELDS, PartField, part_id
from refract_graph.tools.files.spreadsheets import SheetRow
from refract_graph.tools.store.database import storable
from refract_graph.tools.store.locks import holding
from refract_graph.tools.store.profiles import PROFILES

logger = logging.getLogger(__name__)


def import_table(
    book: Book,
    kind: Kind,
    path: Path,
    options: Conventions,
    *,
    exchange_rate: ExchangeRate,
    mapping: ImportMapping,
    sheet: str | None = None,
    replace: bool = False,
    dry_run: bool = False,
    on_progress: Progress | None = None,
) -> ImportReport:
    """With `replace`, the clients in the file lose the imported parts that it does not list."""
    report_progress = on_progress or (lambda done, total: None)
    options = with_fields(
        options,
        decimal=options.decimal or mapping.decimal,
        dates=options.dates or mapping.dates,
        shares=options.shares or mapping.shares,
    )
    book.refresh()
    with open_sheet(path, kind, sheet, options, mapping, report_progress) as source:
        if source.fault and not dry_run:
            raise InputError(source.fault)
        if source.fault:
            source.note("no column gives the client's id, so map one to profile_id")
            return ImportReport(preview=preview_of(source))
        source.warn_of_unused()

        def attempt() -> list[SkippedRow] | None:
            with closing(Staging(book, of_profiles=kind == "profiles")) as staging:
                run = _Import(book, source, staging)
                run.stage(exchange_rate, report_progress)
                if dry_run:
                    return run.skipped
                staging.prepare(run.replaced_fields() if replace or kind == "payments" else ())
                return run.skipped if staging.write() else None

        if dry_run:
            skipped = attempt()
        else:
            with holding(book.store, "import", lambda: logger.warning("Waiting for another import to end.")):
                book.refresh()
                skipped = attempt()
                if skipped is None:  # Somebody changed a client meanwhile. This time, nobody can.
                    with book.sync.writing():
                        skipped = attempt()
        assert skipped is not None
        return ImportReport(
            imported=source.size - len(skipped),
            skipped=sorted(skipped, key=lambda each: each.row),
            preview=preview_of(source) if dry_run else None,
        )


class _Import:
    """Holds each row against the book as it stood before, and stages those that pass."""

    def __init__(self, book: Book, sheet: Sheet, staging: Staging) -> None:
        self._book, self._sheet, self._staging = book, sheet, staging
        self.skipped: list[SkippedRow] = []
        self._has_faults = False
        self._unknown_clients: dict[str, str] = {}
        self._fields: set[PartField] = set()

    def stage(self, exchange_rate: ExchangeRate, on_progress: Progress) -> None:
        kind, done = self._sheet.kind, 0
        for batch in self._sheet.batches():
            records = self._sheet.records(batch, self._skip)
            if kind == "profiles":
                self._stage_profiles(records)
            elif kind == "payments":
                self._gather_payments(records)
            else:
                self._stage_parts(kind, records)
            done += len(batch)
            on_progress(done, self._sheet.size)
        if kind == "payments":
            self._stage_derived(exchange_rate)
        for earlier, later in self._staging.repeats():
            self._has_faults = True
            self.skipped.append(SkippedRow(row=earlier, reason=f"row {later} has the same id and is used instead"))

    def replaced_fields(self) -> Collection[str]:
        """A file of loans alone leaves the hedges, which may come from another system."""
        if self._sheet.kind == "payments":  # What was derived before goes, so that nothing is counted twice.
            return [DERIVED + field for field in ID_FIELDS]
        if self._has_faults:
            logger.warning("No %s were removed, because a skipped row may stand for one of them.", self._sheet.kind)
            return ()
        return self._fields or [self._sheet.kind]

    def _stage_profiles(self, records: Records) -> None:
        earlier = self._staging.view.winners(PROFILES, {values["profile_id"] for _, values in records}, quiet=True)
        rows = []
        for row, values in records:
            key = values["profile_id"]
            record = overlaid(from_json(earlier[key].body) if key in earlier else {}, values)
            if industry := drop_uncoded_industry(record):
                record.setdefault("user_provided", {})["industry"] = industry
                self._sheet.warn(row, "industry", "an industry has no code, so industry news will not be matched to it")
            if values.get("foreign_trade.countries") and values.get("foreign_trade.active") is None:
                record["foreign_trade"]["active"] = True
            try:
                profile = Profile.__pydantic_validator__.validate_python(record)
            except ValidationError as error:
                self._skip(row, error)
                continue
            name, manager = profile.name and storable(profile.name), profile.manager and storable(profile.manager)
            rows.append((profile.profile_id, row.number, _body(profile), name, manager))
        self._staging.add_profiles(rows)

    def _stage_parts(self, kind: PartField, records: Records) -> None:
        ids = {values["profile_id"] for _, values in records}
        owners = {key: _Owner(key, body) for key, body in self._book.bodies(PROFILES, ids)}
        rows = []
        for row, values in records:
            client = values.pop("profile_id")
            field: PartField = "hedges" if values.get("kind") in HEDGE_KINDS else kind
            try:
                if client not in owners:
                    raise InputError(self._why_unknown(client))
                record = self._part(field, row, values, owners[client])
                part = PART_MODELS[field].__pydantic_validator__.validate_python(record)
            except (InputError, ValidationError) as error:
                self._skip(row, error)
                continue
            self._fields.add(field)
            rows.append((client, row.number, field, part_id(field, vars(part)), _body(part)))
        self._staging.add_parts(rows)

    def _gather_payments(self, records: Records) -> None:
        known = dict(self._book.bodies(PROFILES, {values["profile_id"] for _, values in records}))
        for row, values in records:
            client = values["profile_id"]
            try:
                if client not in known:
                    raise InputError(self._why_unknown(client))
                self._staging.add_payment(client, payment_of(row.number, values, self._sheet.has_negative_amounts))
            except InputError as error:
                self._skip(row, error)

    def _stage_derived(self, exchange_rate: ExchangeRate) -> None:
        unconverted, short = set[str](), 0
        for client, payments in self._staging.payments_by_client():
            recent, old = latest_year(payments)
            reason = "it is a year or more older than the client's last payment"
            self.skipped += [SkippedRow(row=each.row, reason=reason) for each in old]
            if (body := dict(self._book.bodies(PROFILES, [client])).get(client)) is None:
                continue  # Forgotten meanwhile, so the import will start again.
            year = YearOfPayments(Profile.model_validate_json(body), recent, exchange_rate)
            unconverted, short = unconverted | set(year.unconverted), short + year.is_short
            derived: dict[str, Sequence[Model]]
            derived = {"positions": year.positions(), "counterparties": year.counterparties()}
            self._staging.add_client(client)
            self._staging.add_parts(
                (client, 0, DERIVED + field, part_id(field, vars(part)), _body(part))
                for field, found in derived.items()
                for part in found
            )
        if short:
            self._sheet.note(f"the payments of {short} of the clients cover less than a year, and are not scaled up")
        if unconverted:
            self._sheet.note(
                f"no exchange rate is stored for {', '.join(sorted(unconverted))}, so those flows stay in their own "
                "currency and their counterparties get no amount. Load rates with `refract market import` first"
            )

    def _part(self, field: PartField, row: SheetRow, values: Values, owner: "_Owner") -> dict[str, Any]:
        id_field = ID_FIELDS[field]
        if field == "counterparties":
            currency = values.pop("currency", None)
            own = currency and owner.profile.get("scale", {}).get("currency")
            if own and currency != own and values.get("amount"):
                raise InputError(f"the amount is in {currency}, but the client's figures are in {own}")
        if not values.get(id_field):
            values[id_field] = derived_id(field, values)
            if field != "counterparties":  # Two like loans are two positions; one name twice is one counterparty.
                count = self._staging.count(f"{owner.profile_id}\n{values[id_field]}")
                values[id_field] += f"_{count}" if count > 1 else ""
        record = overlaid(owner.earlier(field, values[id_field], values.get("role")), values)
        if record.get("product"):
            record.setdefault("label", record["product"])
        if drop_uncoded_industry(record):
            self._sheet.warn(row, "industry", "an industry has no code, so it is left out")
        return record

    def _why_unknown(self, client: str) -> str:
        """The first few get the full search for a cause, which is too slow for thousands."""
        if client not in self._unknown_clients and len(self._unknown_clients) < 20:
            self._unknown_clients[client] = str(self._book.not_found(PROFILES, client, "Import the profiles first"))
        return self._unknown_clients.get(client) or f"There is no profile {client[:200]!r}"

    def _skip(self, row: SheetRow, error: InputError | ValidationError) -> None:
        if not isinstance(error, RowLeftOutError):
            self._has_faults = True
        elif self._sheet.kind in ID_FIELDS:
            self._staging.add_client(self._sheet.client_of(row))
        reason = explain(error) if isinstance(error, ValidationError) else str(error)
        self.skipped.append(SkippedRow(row=row.number, reason=reason.replace("Field required", "no value is given")))


def _body(item: Model) -> str:
    return item.__pydantic_serializer__.to_json(item, exclude_unset=True).decode()


class _Owner:
    """A client's profile as it stood before this import."""

    def __init__(self, profile_id: str, body: str) -> None:
        self.profile_id, self._body = profile_id, body
        self._parts: dict[str, dict[str, list[dict[str, Any]]]] = {}

    @cached_property
    def profile(self) -> dict[str, Any]:
        return dict(from_json(self._body))

    def earlier(self, field: PartField, key: str, role: str | None) -> dict[str, Any]:
        """The typed part that a row updates."""
        if field not in self._parts:
            if f'"{field}"' not in self._body:
                return {}
            self._parts[field] = {}
            for part in self.profile.get(field, ()):
                if not part.get("derived_from"):
                    self._parts[field].setdefault(part[ID_FIELDS[field]], []).append(part)
        if key not in self._parts[field]:
            return {}
        found = [part for part in self._parts[field][key] if role in (None, part.get("role"))]
        return dict(found[0]) if len(found) == 1 else {}
