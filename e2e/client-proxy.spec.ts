import { createServer, request } from "node:http";
import { connect, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { expectFailure, test as base } from "./support/client";
import { listenOnLoopback } from "./support/loopback";
import { expect } from "./support/test";
import { startTlsProxy } from "./support/tls-proxy";

/** Only the proxy knows the way to it. */
const HOST = "paste.example.test";
const CREDENTIALS = "ci:p%40ss%2Fword";
const AUTHORIZATION = `Basic ${btoa("ci:p@ss/word")}`;

type Proxy = { host: string; seen: string[]; close: () => void };

const test = base.extend<{ proxy: Proxy }>({
  proxy: async ({ site, front, shell }, provide) => {
    const secure = await startTlsProxy(site, HOST);
    shell.write("authority.pem", secure.pem);
    shell.env.NODE_EXTRA_CA_CERTS = "authority.pem";
    const seen: string[] = [];
    const server = createServer((incoming, outgoing) => {
      const { method, url = "", headers } = incoming;
      if (headers["proxy-authorization"] !== AUTHORIZATION) return outgoing.writeHead(407).end();
      seen.push(`${method} ${url}`);
      const onward = request(front.url + new URL(url).pathname, { method, headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
      );
      incoming.pipe(onward);
    }).on("connect", ({ url, headers }, socket: Socket) => {
      socket.on("error", () => {});
      if (headers["proxy-authorization"] !== AUTHORIZATION)
        return socket.end("HTTP/1.1 407 Who\r\n\r\n");
      if (url === "forbidden.test:443") return socket.end("HTTP/1.1 403 No\r\n\r\n");
      if (url === "silent.test:443") return socket.resume().on("end", () => socket.end());
      seen.push(`CONNECT ${url} ${headers.authorization}`);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(socket, connect(Number(secure.host.split(":")[1]), "127.0.0.1"), socket, () => {});
    });
    const host = `127.0.0.1:${await listenOnLoopback(server)}`;
    await provide({ host, seen, close: () => server.close() });
    server.close().closeAllConnections();
    secure.stop();
  },
});

test("pastes go through the proxy, but never those to loopback", async ({ shell, proxy }) => {
  const text = "a line of a long log\n".repeat(10_000);
  shell.env.HTTPS_PROXY = `http://${CREDENTIALS}@${proxy.host}`;
  shell.env.http_proxy = `${CREDENTIALS}@${proxy.host}`;

  for (const origin of [`https://${HOST}`, `http://${HOST}`]) {
    const link = await shell.output(`OFFCUT_URL=${origin} offcut`, text);
    expect(link).toContain(origin);
    expect((await shell.run(`offcut get ${link}`)).stdout).toBe(text);
  }
  expect(proxy.seen).toContain(`CONNECT ${HOST}:443 undefined`);
  expect(proxy.seen).toContain(`POST http://${HOST}/`);

  proxy.seen.length = 0;
  await shell.output("offcut", "to loopback");
  expect(proxy.seen).toEqual([]);
});

test("a failure names the proxy, and never its password", async ({ shell, proxy }) => {
  async function expectWords(origin: string, credentials: string, words: string, status = 3) {
    const address = `http://${credentials}${proxy.host}`;
    const settings = `HTTPS_PROXY='${address}' HTTP_PROXY='${address}' OFFCUT_URL=${origin}`;
    const outcome = await shell.run(`${settings} offcut`, "text");
    expectFailure(outcome, status, words);
    expect(outcome.stderr).not.toMatch(/hunter2|p%40ss|p@ss/);
  }
  const named = `proxy http://${proxy.host}`;

  for (const origin of [`https://${HOST}`, `http://${HOST}`]) {
    await expectWords(origin, "", `${named} asks for a name and password`);
    await expectWords(origin, "ci:hunter2%@", `${named} does not accept`);
  }
  await expectWords(`https://${HOST}`, "ci:hunter2/@", "HTTPS_PROXY must be", 2);
  await expectWords("https://forbidden.test", `${CREDENTIALS}@`, `${named} answered 403`);
  await expectWords("https://impostor.test", `${CREDENTIALS}@`, "is not trusted");
  shell.env.OFFCUT_TIMEOUT = "0.2";
  await expectWords("https://silent.test", `${CREDENTIALS}@`, `${named}) was silent`);
  proxy.close();
  await expectWords(`https://${HOST}`, `${CREDENTIALS}@`, `Cannot reach the ${named}`);
});
