import { createServer } from "node:http";
import type { Page } from "@playwright/test";
import { listenOnLoopback } from "./loopback";
import type { Site } from "./site";

/** Without an address, they stand for anyone who signs in to an app that may not read addresses. */
type Person = { id: number; email?: string };

/** Stands in for GitHub, as its documentation describes it. Whatever the site fetches beyond loopback comes here. */
export async function startGitHub() {
  let person: Person;
  const server = createServer(({ url }, response) => {
    const answer = (status: number, body: object) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const { id, email } = person;
    if (url === "/login/oauth/access_token")
      answer(200, { access_token: "token", token_type: "bearer" });
    else if (url === "/user") answer(200, { id, login: "someone", email: null });
    else if (url !== "/user/emails") answer(404, { message: "Not Found" });
    else if (email) answer(200, [{ email, primary: true, verified: true }]);
    else answer(403, { message: "Resource not accessible by integration" });
  });
  const origin = `http://127.0.0.1:${await listenOnLoopback(server.unref())}`;
  const reroute = `
    const { fetch } = globalThis;
    globalThis.fetch = (to, init) => {
      const { hostname, pathname } = new URL(to.url ?? to);
      return fetch(hostname === "127.0.0.1" ? to : "${origin}" + pathname, init);
    };`;

  return {
    settings: {
      GITHUB_CLIENT_ID: "offcut",
      GITHUB_CLIENT_SECRET: "the-client-secret",
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(reroute)}`,
    },
    stop: () => server.close().closeAllConnections(),

    /** Does not follow the redirect to GitHub, but comes back as if it had. */
    async signIn(page: Page, site: Site, as: Person): Promise<void> {
      person = as;
      const form = await (await page.request.get(`${site.url}/api/auth/csrf`)).json();
      const leaving = await page.request.post(`${site.url}/api/auth/signin/github`, {
        form,
        maxRedirects: 0,
      });
      const { searchParams } = new URL(leaving.headers().location!);
      await page.goto(`${searchParams.get("redirect_uri")}?code=code`);
    },
  };
}
