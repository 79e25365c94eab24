import gc

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from refract_graph import Refract
from refract_graph.tools.store.checkpoints import _PackingOnce
from tests.support.insights import BORROWER, RISE, model_saying
from tests.support.runs import long_way_round


def test_every_checkpoint_has_the_bytes_that_langgraph_would_write(monkeypatch):
    """So no step changes in place what an earlier checkpoint has packed."""
    pack, same = _PackingOnce.dumps_typed, []

    def compared(self, value):
        packed = pack(self, value)
        same.append(packed == JsonPlusSerializer().dumps_typed(value))
        return packed

    monkeypatch.setattr(_PackingOnce, "dumps_typed", compared)
    gc.collect()
    remembered = len(_PackingOnce._packed)

    for model in (None, model_saying(**long_way_round())):
        refract = Refract.demo(llm=model)
        run = refract.analyze(BORROWER, RISE, require_approval=True)
        assert refract.approve(run.run_id, by="Approver", edits={"headline": "Your loan costs more"}).ok
        assert refract.fork(run.run_id, step="draft").pending
        if model is None:
            refract.chat(run.run_id, "What if the rate rises by 1 pp?")

    gc.collect()
    assert len(same) > 100 and all(same)
    assert len(_PackingOnce._packed) <= remembered
