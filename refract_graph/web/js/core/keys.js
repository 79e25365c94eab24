// Keys beyond Tab and Enter: arrows within a list, Escape for the pane before, and / for the search.

const isShown = (element) => element?.checkVisibility();

function step(target, key) {
  const rows = [...target.closest(".pane").querySelectorAll("[data-choice]")];
  const at = rows.indexOf(target);
  return rows[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: rows.length - 1 }[key]];
}

function retreat(target) {
  const statement = target.closest("details[open]");
  if (statement) {
    statement.open = false;
    return statement.querySelector("summary").focus();
  }
  const pane = target.closest(".pane");
  const before = pane?.previousElementSibling;
  if (isShown(before)) (before.querySelector("[aria-current]") ?? before).focus();
  else [...(pane?.querySelectorAll(".back") ?? [])].find(isShown)?.click();
}

export function onKey(event) {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isTyping = target.matches("input, textarea, select");
  if (key === "Escape" && !isTyping) return retreat(target);
  let next;
  if (key === "/" && !isTyping) next = document.querySelector("[type=search]");
  else if (target.matches("[data-choice]")) next = step(target, key);
  else if (key === "ArrowDown" && target.matches("[type=search]")) next = step(target, key);
  if (!isShown(next)) return;
  event.preventDefault();
  next.focus();
}
