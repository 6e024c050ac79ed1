import type { ServerResponse } from "node:http";

let waiting: [ServerResponse, send: () => void][] = [];

function sendWaiting(): void {
  const all = waiting;
  waiting = [];
  for (const [response, send] of all) {
    try {
      send();
    } catch (error) {
      response.destroy(error as Error);
    }
  }
}

/**
 * Puts an answer off to the end of this turn of the event loop. Answers that are written one after
 * another wake the proxy in front once, not once each.
 */
export function sendBatched(response: ServerResponse, send: () => void): void {
  if (waiting.push([response, send]) === 1) setImmediate(sendWaiting);
}
