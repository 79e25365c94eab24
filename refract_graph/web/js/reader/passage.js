// A source's text with the cited passages marked.

import { h, put } from "../core/dom.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";

const CONTEXT = 280;

/** The text between marks, cut short at word boundaries except next to a mark. */
function abridged(letters, { afterMark, beforeMark }) {
  if (letters.length <= CONTEXT * 2.5) return letters.join("");
  const head =
    afterMark || !beforeMark
      ? letters
          .slice(0, CONTEXT)
          .join("")
          .replace(/\s\S*$/, "")
      : "";
  const tail = beforeMark
    ? letters
        .slice(-CONTEXT)
        .join("")
        .replace(/^\S*\s/, "")
    : "";
  return [head, "…", tail].filter(Boolean).join(" ");
}

function pieces(letters, spans, between) {
  const found = [];
  let at = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= at) continue;
    found.push(between(letters.slice(at, start), { afterMark: at > 0, beforeMark: true }));
    found.push(h("mark", letters.slice(Math.max(at, start), end).join("")));
    at = end;
  }
  return [...found, between(letters.slice(at), { afterMark: at > 0, beforeMark: false })];
}

export function passage(text, spans) {
  // Offsets count code points; a string's own indexes would count an emoji twice.
  const letters = Array.from(text);
  const quote = h("blockquote", pieces(letters, spans, abridged));
  if (quote.textContent === text) return quote;
  const expand = ({ target }) => {
    put(
      quote,
      pieces(letters, spans, (run) => run.join("")),
    );
    quote.tabIndex = 0;
    quote.classList.add("whole");
    quote.focus();
    quote.querySelector("mark")?.scrollIntoView({ block: "nearest" });
    target.remove();
  };
  return [quote, button(".quiet", t("evidence.whole"), expand)];
}
