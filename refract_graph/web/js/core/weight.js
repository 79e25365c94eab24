// How much a story matters to a client, in a few words.

import { h } from "./dom.js";
import { labels } from "./session.js";
import { t } from "./words.js";

export function weightOf({ relevance, impact_ceiling: ceiling }) {
  const words = labels.screening;
  if (relevance !== "direct") return h("span.weight", words.relevance[relevance]);
  return h(`span.weight.${ceiling}`, h("i.meter"), t("common.impact", { level: words.ceiling[ceiling] }));
}
