import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { type Scope, SCOPES } from "@/lib/accounts/scopes";
import type { Answer } from "./exchange";
import { interruptibly, isProblem } from "./failure";
import { openBrowser } from "./open-browser";
import { note } from "./output";
import { jsonOf, type Reading, request } from "./request";
import { retry, retryUntil } from "./retry";
import { checkedToken, type Server, webUrl } from "./servers";

type Started = { deviceCode: string; userCode: string; page: URL; lifeMs: number; pauseMs: number };

type Granted = { token: string; scope: Scope; email: string };

const LOGIN = "/api/v1/login";
const TOKEN = `${LOGIN}/token`;
const BUSY_TRIES = 10;

function readStarted(answer: Answer, origin: string): Started | undefined {
  const { device_code, user_code, verification_uri, expires_in, interval } = jsonOf(answer);
  const given = webUrl(verification_uri);
  if (!given || typeof device_code !== "string" || typeof user_code !== "string") return undefined;
  // A site that is not told of the TLS in front of it gives its own address as http://.
  const page = given.host === new URL(origin).host ? new URL(given.pathname, origin) : given;
  page.searchParams.set("code", user_code);
  return {
    deviceCode: device_code,
    userCode: user_code,
    page,
    lifeMs: Number(expires_in) * 1000,
    pauseMs: Math.max(Number(interval) || 5, 1) * 1000,
  };
}

const readGranted: Reading<Granted | "waiting"> = (answer) => {
  if (answer.status === 202) return "waiting";
  const { access_token, email, scope: given } = jsonOf(answer);
  const scope = SCOPES.find((each) => each === given);
  if (!scope || typeof access_token !== "string") return undefined;
  return { token: checkedToken(access_token, "The site's answer"), scope, email: String(email) };
};

/** A whole office may log in at one moment, and find the site busy. */
function start(origin: string, scope: Scope): Promise<Started> {
  const json = { name: `offcut on ${hostname()}`.slice(0, 100), scope };
  let tries = 0;
  return retry(
    () =>
      request({ origin }, { method: "POST", path: LOGIN, json }, (answer) =>
        readStarted(answer, origin),
      ),
    {
      onOutage: () => {},
      pause: (ms, failure) =>
        isProblem(failure, "busy") && ++tries < BUSY_TRIES ? sleep(ms) : Promise.reject(failure),
    },
  );
}

async function collect(origin: string, started: Started): Promise<Granted> {
  const deadline = performance.now() + started.lifeMs;
  const json = { device_code: started.deviceCode };
  const call = { method: "POST", path: TOKEN, json, inBackground: true } as const;
  for (;;) {
    await sleep(started.pauseMs);
    const answer = await retryUntil(deadline, () => request({ origin }, call, readGranted));
    if (answer !== "waiting") return answer;
  }
}

/** Shows a code, and waits until a member has approved it in a browser. */
export async function loginByCode(origin: string, scope: Scope): Promise<Granted> {
  const started = await start(origin, scope);
  await note(`Your code is ${started.userCode}`);
  await note(`Approve it in a browser, on any device: ${started.page.href}`);
  openBrowser(started.page);
  await note("Waiting for your approval. Ctrl+C cancels.");
  return interruptibly(() => collect(origin, started));
}

export const revokeGranted = (server: Server): Promise<true> =>
  request(server, { method: "DELETE", path: TOKEN }, ({ status }) => status === 204 || undefined);
