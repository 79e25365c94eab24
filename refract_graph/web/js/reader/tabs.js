// The reader's tabs. The open one is part of the address.

import { h } from "../core/dom.js";
import { link, route } from "../core/router.js";
import { t } from "../core/words.js";

/** `tabs` are `{key, title, panel}`; the first has the key null. */
export function tabbed(tabs, tools, signal) {
  const links = tabs.map(({ key, title }) => link("a", { tab: key }, { intent: { stay: true } }, title));
  function show() {
    const open = Math.max(
      tabs.findIndex(({ key }) => key === route.tab),
      0,
    );
    if (tabs[open].panel.hidden) links[open].closest(".pane")?.scrollTo(0, 0);
    tabs.forEach(({ panel }, index) => {
      panel.hidden = index !== open;
      links[index].ariaCurrent = index === open ? "true" : null;
    });
  }
  addEventListener("route", show, { signal });
  show();
  return [
    h("div.reader-head", h("nav.tabs", { "aria-label": t("reader.tabs") }, links), tools),
    h(
      "div.sheet",
      tabs.map(({ panel }) => panel),
    ),
  ];
}
