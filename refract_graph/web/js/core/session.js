// Who is signed in, and the server's own words for levels, origins and steps.

import { get } from "./api.js";
import { language } from "./words.js";

const ROLES = ["reader", "manager", "approver"];
const labelsByLanguage = new Map();

export let me = null;
export let labels = null;

export const can = (role) => ROLES.indexOf(me.role) >= ROLES.indexOf(role);

export async function labelsIn(code) {
  if (!labelsByLanguage.has(code)) labelsByLanguage.set(code, await get("labels", { language: code }));
  return labelsByLanguage.get(code);
}

export async function openSession() {
  me = null;
  const user = await get("me");
  labels = await labelsIn(language);
  me = user;
}
