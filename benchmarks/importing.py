"""Times imports of invented spreadsheets, and lookups in a folder where nothing changes.

Each import runs in a process of its own, so that its peak memory can be read. Linux and macOS.
"""

import argparse
import csv
import json
import random
import resource
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from refract_graph.facade import Refract
from refract_graph.tools.context import Services
from refract_graph.tools.settings import Settings

LOOKUPS = 2000


def invented_rows(kind: str, count: int) -> Iterator[list[str]]:
    """As a Russian spreadsheet holds them: decimal commas, words for values and day-first dates."""
    draw = random.Random(0)
    if kind == "profiles":
        yield ["ID клиента", "Название", "Тип", "Страна", "ОКВЭД", "Выручка", "Валюта", "Кредиты", "Менеджер"]
    else:
        yield ["ID клиента", "ID позиции", "Вид", "Сумма", "Валюта", "Тип ставки", "Ставка", "Дата пересмотра", "Хедж"]
    for number in range(count):
        client, amount = f"{number:08d}", f"{draw.uniform(1, 900):.1f} млн".replace(".", ",")
        if kind == "profiles":
            code = f"{draw.randint(1, 96):02d}.{draw.randint(1, 99):02d}"
            yield [client, f"ООО «Клиент {number}»", "ЮЛ", "Россия", code, amount, "руб.", "да", f"Офис {number % 40}"]
        else:
            rate, day = f"{draw.randint(8, 24)},5", f"{draw.randint(1, 28):02d}.{draw.randint(1, 12):02d}.2027"
            yield [client, "loan", "кредит", amount, "RUB", "плавающая", rate, day, f"{draw.randint(0, 100)}%"]


def write_sheet(path: Path, kind: str, count: int) -> None:
    if path.suffix == ".csv":
        with path.open("w", encoding="cp1251", newline="") as file:
            csv.writer(file, delimiter=";").writerows(invented_rows(kind, count))
        return
    from openpyxl import Workbook

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in invented_rows(kind, count):
        sheet.append(row)
    workbook.save(path)


def timed_import(path: Path, kind: str) -> tuple[int, float, float, float]:
    """Rows imported, seconds on the clock and on the processor, and peak megabytes."""
    refract = Refract(Settings(data_dir=path.parent))
    clock, processor = time.perf_counter(), time.process_time()
    report = refract.import_profiles(path) if kind == "profiles" else refract.import_positions(path)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return report.imported, time.perf_counter() - clock, time.process_time() - processor, peak


def measure_imports(folder: Path, count: int, suffix: str) -> None:
    for kind in ("profiles", "positions"):
        path = folder / f"{kind}.{suffix}"
        write_sheet(path, kind, count)
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            imported, clock, processor, peak = pool.submit(timed_import, path, kind).result()
        print(f"{kind:<10} {suffix:<5} {count:>8,} {imported:>9,} {clock:>8.1f} {processor:>6.1f} {peak:>8.0f}")


def measure_refresh(folder: Path, files: int) -> None:
    (folder / "profiles").mkdir()
    for number in range(files):
        (folder / f"profiles/{number}.json").write_text(json.dumps({"profile_id": f"p{number}"}))
    time.sleep(0.1)  # A file saved a moment ago is read again, in case it is still being written.
    book = Services(Settings(data_dir=folder)).book
    times = []
    for _ in range(LOOKUPS + 1):
        started = time.perf_counter()
        book.refresh()
        times.append((time.perf_counter() - started) * 1000)
    print(f"{files:>6,} {times[0]:>14.0f} {statistics.median(times[1:]):>10.2f} {statistics.mean(times[1:]):>8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--workbook-rows", type=int, default=20_000)
    given = parser.parse_args()
    print("import     file      rows  imported  clock s  CPU s  peak MB")
    for count, suffix in ((given.rows // 10, "csv"), (given.rows, "csv"), (given.workbook_rows, "xlsx")):
        with TemporaryDirectory() as folder:
            measure_imports(Path(folder), count, suffix)
    print("\n files  first load ms  median ms  mean ms")
    for files in (20, 5000):
        with TemporaryDirectory() as folder:
            measure_refresh(Path(folder), files)


if __name__ == "__main__":
    main()
