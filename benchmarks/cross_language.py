"""Russian queries against the demo's English research, by words alone and with an embedding model.

Needs `pip install sentence-transformers`, and downloads the model. The queries and their answers are model-labelled.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from refract_graph.facade import Refract
from refract_graph.tools.research.documents import read_document
from refract_graph.tools.settings import Settings
from refract_graph.tools.settings.root import DEMO_DIR
from refract_graph.tools.settings.sources import RetrievalSettings

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# Each query with the document and page that answer it.
QUERIES = {
    "какой будет ставка Банка Англии": ("uk_outlook_2026_10", 2),
    "рост зарплат в Великобритании": ("uk_outlook_2026_10", 3),
    "курс фунта к доллару": ("uk_outlook_2026_10", 4),
    "оптовые цены на газ зимой": ("uk_outlook_2026_10", 5),
    "жилищное строительство в Британии": ("uk_housing_2025_09", 2),
    "снизит ли ФРС ставку": ("us_outlook_2026_10", 2),
    "инфляция в США": ("us_outlook_2026_10", 3),
    "укрепление евро": ("us_outlook_2026_10", 4),
    "пошлины на импортную сталь": ("us_outlook_2026_10", 5),
    "урожай пшеницы и цены на муку": ("commodities_2026_10", 2),
    "сколько будет стоить нефть": ("commodities_2026_10", 3),
    "ключевая ставка Банка России": ("ru_outlook_2026_10_en", 2),
    "замедлится ли инфляция в России": ("ru_outlook_2026_10_en", 3),
    "курс юаня к рублю": ("ru_outlook_2026_10_en", 4),
    "спрос на стройматериалы": ("ru_outlook_2026_10_en", 5),
}
UNANSWERED = (
    "расписание футбольных матчей",
    "рецепт борща",
    "как обновить телефон",
    "цена биткоина",
    "визы для туристов",
)


def measure(refract: Refract) -> tuple[int, int, int]:
    found = {query: [(hit.doc_id, hit.page) for hit in refract.search(query)] for query in QUERIES}
    return (
        sum(found[query][:1] == [answer] for query, answer in QUERIES.items()),
        sum(answer in found[query] for query, answer in QUERIES.items()),
        sum(not refract.search(query) for query in UNANSWERED),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=MODEL)
    model = parser.parse_args().model
    with tempfile.TemporaryDirectory() as folder:
        docs = Path(folder, "knowledge", "docs")
        docs.mkdir(parents=True)
        for path in (DEMO_DIR / "knowledge" / "docs").iterdir():
            if read_document(path).language == "en":
                shutil.copy(path, docs)
        print(f"{'search':8}{'first':>10}{'in top 5':>10}{'rightly empty':>16}")
        for label, name in (("words", None), ("hybrid", f"local:{model}")):
            settings = Settings(data_dir=Path(folder), retrieval=RetrievalSettings(embedding_model=name))
            first, top, empty = measure(Refract(settings))
            print(f"{label:8}{first:>7}/{len(QUERIES)}{top:>7}/{len(QUERIES)}{empty:>14}/{len(UNANSWERED)}")


if __name__ == "__main__":
    main()
