// Runs know a client only by id.

import { get, path } from "./api.js";
import { h, put } from "./dom.js";

const names = new Map();

/** Shows the id until the name has loaded, and keeps it for a client who is no longer in the book. */
export function clientName(id) {
  if (!names.has(id)) {
    const forget = () => void names.delete(id);
    names.set(
      id,
      get(path`profiles/${id}`).then((profile) => profile.name, forget),
    );
  }
  const element = h("span.client", id);
  names.get(id).then((name) => name && put(element, name));
  return element;
}
