// Building elements. Strings only ever become text nodes, so no data can turn into markup.

const present = (children) => children.flat(Infinity).filter(Boolean);

/** `h("p.note", {lang}, "text", node)`. The attributes may be left out; `on…` ones are listeners. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(rest));
  return element;
}

/** Replaces the children. Focus that was among them goes to the pane and not back to the top of the page. */
export function put(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...present(children));
  if (hadFocus && !element.contains(document.activeElement)) element.closest(".pane")?.focus({ preventScroll: true });
}

/** Says something to a screen reader. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export function externalLink(url, text) {
  if (!/^https?:\/\/\S+$/i.test(url ?? "")) return text;
  return h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, text);
}

export function save(blob, name) {
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
