// Server-sent events over fetch, because EventSource cannot send a token.

import { pause, request } from "./api.js";

const MAX_FAILURES = 8;

async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (rest + chunk.value).split(/\r?\n\r?\n/);
    rest = blocks.pop();
    for (const block of blocks) {
      const fields = block.split(/\r?\n/).map((line) => line.match(/^(\w+): ?(.*)$/s)?.slice(1));
      const { id, event, data } = Object.fromEntries(fields.filter(Boolean));
      if (data) yield { id, name: event, data: JSON.parse(data) };
    }
  }
}

/** Yields events until the server closes the stream. A broken connection carries on after the last event seen. */
export async function* follow(address, query, signal) {
  const headers = {};
  for (let failures = 0; ; failures++) {
    try {
      const response = await request(address, { query, headers, signal });
      if (response.status === 204) return;
      for await (const event of eventsOf(response)) {
        if (event.name === "closed") return;
        if (event.id) headers["Last-Event-ID"] = event.id;
        failures = 0;
        yield event;
      }
    } catch (error) {
      const isRefusal = error.status >= 400 && error.status < 500 && error.status !== 429;
      if (signal.aborted || isRefusal || failures >= MAX_FAILURES) throw error;
    }
    await pause(Math.min(250 * 2 ** failures, 5000));
  }
}
