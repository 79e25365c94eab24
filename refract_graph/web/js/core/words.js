// The page's own strings, and dates and numbers as a reader of its language writes them.

export const LANGUAGES = { en: "English", ru: "Русский" };
export const LOCALES = { en: "en-GB", ru: "ru-RU" };

export let language = "en";
let strings = {};

/** Rejects, changing nothing, if the strings cannot be loaded. */
export async function useLanguage(code) {
  const response = await fetch(`static/strings/${code}.json`);
  strings = await response.json();
  language = document.documentElement.lang = code;
}

/** The template's pieces, with each `{name}` replaced by its value, which may be an element. */
export function fill(template, values) {
  return template.split(/\{(\w+)\}/).map((piece, index) => {
    const value = index % 2 ? values[piece] : piece;
    return typeof value === "number" ? number(value) : value;
  });
}

export function t(key, values = {}) {
  const [group, name] = key.split(".");
  return fill(strings[group]?.[name] ?? key, values).join("");
}

export const number = (value, options) => value.toLocaleString(LOCALES[language], options);

/** Keeps a number such as "6 000 000 ₽" on one line. */
export const unbroken = (text) =>
  text.replace(/(?<=\d) (?=\d{3}(?!\d)|\p{Sc}|п\. п\.|pp\b)|(?<= п\.) (?=п\.)|(?<=\b[A-Z]{3}) (?=\d)/gu, "\u00a0");

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** The day as it was published, whatever the reader's time zone. */
export function day(iso) {
  return (
    iso && new Date(iso.slice(0, 10)).toLocaleDateString(LOCALES[language], { dateStyle: "medium", timeZone: "UTC" })
  );
}

export function moment(iso) {
  return new Date(iso).toLocaleString(LOCALES[language], { dateStyle: "medium", timeStyle: "short" });
}

export function duration(ms) {
  const [value, unit] = ms < 1000 ? [Math.max(Math.round(ms), 1), "millisecond"] : [ms / 1000, "second"];
  return number(value, { style: "unit", unit, maximumFractionDigits: 1 });
}
