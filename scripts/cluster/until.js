import { setTimeout as sleep } from "node:timers/promises";

/** Asks until the answer is truthy, and returns it. An error counts as "not yet". */
export async function until(what, ask, seconds = 120) {
  const deadline = Date.now() + seconds * 1000;
  let cause;
  while (Date.now() < deadline) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    await sleep(250);
  }
  throw new Error(`Waited ${seconds} s for ${what}`, { cause });
}

export const get = (url) => fetch(url, { signal: AbortSignal.timeout(10_000) });

export async function answersOk(url) {
  const reply = await get(url);
  await reply.arrayBuffer();
  return reply.ok;
}
