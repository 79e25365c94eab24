// What a run did, step by step, and what it cut and why.

import { h } from "../core/dom.js";
import { labels } from "../core/session.js";
import { dotted, duration, t } from "../core/words.js";

function stepRow({ label, status, verdict, details, latency_ms: ms, model }) {
  const state = status === "done" && ["issues", "failed"].includes(verdict) ? verdict : status;
  return h(
    `li.step.is-${state}`,
    h("span.name", label, h("span.unseen", `: ${t(`steps.${state}`)}`)),
    h("span.meta", dotted(model, status !== "running" && ms && duration(ms))),
    details?.map((line) => h("span.note", line)),
  );
}

export const stepList = (steps) => (steps.length ? h("ol.steps", steps.map(stepRow)) : h("p.muted", t("steps.none")));

function cutRow({ text, reasons, replaced_by: replacement }) {
  return h(
    "li",
    h("p", h("del", text)),
    h(
      "ul.reasons",
      reasons.map((reason) => h("li", reason)),
    ),
    replacement && h("p", h("span.meta", t("trace.replaced")), " ", replacement),
  );
}

function totalsLine(totals) {
  return dotted(
    duration(totals.latency_ms),
    t("trace.lookups", { count: totals.tool_calls }),
    t("trace.calls", { count: totals.llm_calls }),
    totals.llm_calls && t("trace.tokens", { count: totals.tokens_in + totals.tokens_out }),
  );
}

export function traceView({ steps, cuts, totals }) {
  return h(
    "div.trace",
    cuts?.length && h("section", h("h3", labels.insight.labels.cuts), h("ul.cuts", cuts.map(cutRow))),
    h("section", h("h3", t("trace.steps")), stepList(steps), totals && h("p.meta", totalsLine(totals))),
  );
}
