import { createServer, request } from "node:http";
import { listenOnLoopback } from "./loopback";

type Fate = "deliver" | "cut" | "hold";

/** A bad network before a site: the site does what it is asked, and its answer does not arrive. */
export async function lossyProxy(site: { url: string }, address: string) {
  const fates: Fate[] = [];
  const held: (() => void)[] = [];
  /** The site's answers to every POST, whether they arrived or not. */
  const answers: string[] = [];

  const server = createServer((incoming, outgoing) => {
    const { method, url } = incoming;
    const fate = method === "POST" || method === "PATCH" ? fates.shift() : undefined;
    const headers = { ...incoming.headers, "x-forwarded-for": address, "accept-encoding": "" };
    const onward = request(site.url + url, { method, headers }, async (answer) => {
      const body = Buffer.concat(await answer.toArray());
      // A browser silently repeats a request whose reused connection breaks.
      const sent = { ...answer.headers, connection: "close" };
      const deliver = () => void outgoing.writeHead(answer.statusCode ?? 502, sent).end(body);
      if (method === "POST") answers.push(body.toString());
      if (fate === "cut") outgoing.destroy();
      else if (fate === "hold") held.push(deliver);
      else deliver();
    });
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  const port = await listenOnLoopback(server);

  return {
    url: `http://127.0.0.1:${port}`,
    answers,
    /** What becomes of the answers to the next POSTs and PATCHes. */
    next: (...coming: Fate[]) => void fates.push(...coming),
    release: () => held.shift()?.(),
    close: () => server.close().closeAllConnections(),
  };
}

export type LossyProxy = Awaited<ReturnType<typeof lossyProxy>>;
