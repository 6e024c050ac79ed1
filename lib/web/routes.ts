import { match } from "path-to-regexp";
import { type HeaderSource, isFormSubmission, wantsText } from "@/lib/http/client";
import { type Incoming, pathnameOf } from "@/lib/http/message";
import { isCharsetParameter } from "@/lib/pastes/charset-choice";
import { isKey, keyOf } from "@/lib/pastes/key";
import { UNCOUNTED } from "@/lib/pastes/paths";
import { EXCERPT_PARAMETERS } from "./view/excerpt-query";

type RequestHead = Pick<Incoming, "method" | "url" | "headers">;

/** As they stand in the path, still percent-encoded. */
type Params = Partial<Record<"key" | "name" | "code" | "word", string>>;

type Row = {
  /** In the syntax of path-to-regexp. The log shows its fixed start, and a `:word` after that. */
  path: string;
  /** For a route that shares its path with another. */
  when?: (request: RequestHead, params: Params) => boolean;
  /** Scripts on other sites may read its answers. */
  cors?: true;
  /** Caches may keep its answer, and each GET is a visit to the paste or link that it names. */
  visit?: true;
  /** Caches may keep its answer, but asking for it is no visit. */
  polled?: true;
  /** The parameters that a cacheable route reads. The gateway drops others, which then share a copy. */
  reads?: (parameter: string) => boolean;
  /** A short link may lead here: to a `paste` only if that is public. */
  linkable?: "page" | "paste";
  /** A far region cannot make this page without home: for anyone, or for whoever is signed in. */
  needsHome?: "always" | "signed in";
  /** Logged only at `debug`. */
  quiet?: true;
};

/** `curl -T` puts to the file's name. Other uploads share `/` with the editor's form. */
const isUpload: Row["when"] = ({ method, headers }, { name }) =>
  method === "PUT" || (method === "POST" && !name && !isFormSubmission(headers));

const namesPaste = (_request: RequestHead, { key = "" }: Params): boolean => isKey(keyOf(key));

const asksForText = ({ method, headers }: RequestHead): boolean =>
  method !== "POST" && wantsText(headers);

const asksForPasteText: Row["when"] = (request, params) =>
  namesPaste(request, params) && asksForText(request);

export const asksWhatFollows = ({ url }: RequestHead): boolean => /[?&]offset(=|&|$)/.test(url);

const nothing = (): boolean => false;

const ofView = (name: string): boolean => isCharsetParameter(name) || UNCOUNTED === `?${name}=1`;

const ofRaw = (name: string): boolean => ofView(name) || EXCERPT_PARAMETERS.includes(name);

/** Every public path. The first row that fits is taken, and a path that fits none is a 404. */
const ROUTES = {
  follow: {
    path: "/raw/:key",
    when: asksWhatFollows,
    cors: true,
    polled: true,
    reads: (name) => name === "offset",
    linkable: "paste",
    quiet: true,
  },
  raw: { path: "/raw/:key{/*name}", cors: true, visit: true, reads: ofRaw, linkable: "paste" },
  upload: { path: "/{:name}", when: isUpload, cors: true },
  // hastebin's clients add /share.
  text: { path: "{/share}/:key", when: asksForPasteText },
  paste: { path: "{/share}/:key", when: namesPaste, visit: true, reads: ofView, linkable: "paste" },
  shortLink: { path: "/s/:code", visit: true, reads: nothing },
  download: { path: "/dl/:key", visit: true, reads: ofView, linkable: "paste" },
  embed: { path: "/embed/:key", visit: true, reads: ofView, linkable: "paste" },

  pastes: { path: "/api/v1/pastes", cors: true },
  append: { path: "/api/v1/pastes/:key/append", cors: true, quiet: true },
  onePaste: { path: "/api/v1/pastes/*rest", cors: true, linkable: "paste" },
  cdnLogs: { path: "/api/v1/cdn-logs", cors: true },
  loginToken: { path: "/api/v1/login/token", quiet: true },
  restOfApi: { path: "/api/v1/:word{/*rest}", cors: true },
  hastebinPost: { path: "/documents", cors: true },
  hastebinRead: { path: "/documents/:key", linkable: "paste" },
  pastebinPost: { path: "/api/api_post.php", cors: true },
  pastebinLogin: { path: "/api/api_login.php" },
  pastebinOwnRaw: { path: "/api/api_raw.php" },
  pastebinRaw: { path: "/raw.php", linkable: "paste" },
  pastebinit: { path: "/pastebinit.conf" },
  shareX: { path: "/sharex.sxcu" },

  manual: { path: "/", when: asksForText },
  home: { path: "/", linkable: "page", needsHome: "signed in" },
  about: { path: "/about", linkable: "page", needsHome: "signed in" },
  docs: { path: "/docs{/api}", linkable: "page" },
  client: { path: "/client" },
  recent: { path: "/recent", linkable: "page", needsHome: "always" },
  feed: { path: "/recent/feed" },
  report: { path: "/report/*rest" },
  delete: { path: "/delete" },

  signIn: { path: "/sign-in", needsHome: "signed in" },
  signInLink: { path: "/sign-in/:token", needsHome: "always" },
  signUp: { path: "/sign-up", needsHome: "signed in" },
  reset: { path: "/reset" },
  setPassword: { path: "/set-password/:token", needsHome: "always" },
  account: { path: "/account", needsHome: "signed in" },
  device: { path: "/device", needsHome: "signed in" },
  goodbye: { path: "/goodbye" },
  mine: { path: "/mine", needsHome: "signed in" },
  teams: { path: "/teams{/:name}", needsHome: "signed in" },
  edit: { path: "/edit/*rest", needsHome: "signed in" },
  links: { path: "/links{/:code}", needsHome: "signed in" },
  stats: { path: "/stats/*rest", needsHome: "signed in" },
  admin: { path: "/admin{/*rest}", needsHome: "signed in" },
  editorApi: { path: "/api/editor{/*rest}" },
  share: { path: "/api/share" },
  mineApi: { path: "/api/mine" },
  session: { path: "/api/session" },
  nextAuth: { path: "/api/auth/:word{/*rest}" },

  cron: { path: "/api/cron/:word" },
  health: { path: "/healthz", quiet: true },
  readiness: { path: "/readyz", quiet: true },
  metrics: { path: "/metrics", quiet: true },
  icon: { path: "/icon.svg", reads: nothing, quiet: true },
  appIcon: { path: "/icons/:name", reads: nothing, quiet: true },
  manifest: { path: "/manifest.webmanifest", reads: nothing, quiet: true },
  logo: { path: "/api/logo", reads: nothing, quiet: true },
  readerFiles: { path: "/_reader/*rest", reads: nothing, quiet: true },
  nextFiles: { path: "/_next/static/*rest", reads: nothing, quiet: true },
} satisfies Record<string, Row>;

export type RouteName = keyof typeof ROUTES;

export const ROUTE_NAMES = Object.keys(ROUTES) as RouteName[];

export type Route = { name: RouteName; row: Row; params: Params };

const MATCHERS = (Object.entries(ROUTES) as [RouteName, Row][]).map(([name, row]) => ({
  name,
  row,
  fit: match<Params>(row.path, { decode: false, sensitive: true, trailing: false }),
}));

export function routeFor(request: RequestHead): Route | undefined {
  const pathname = pathnameOf(request.url);
  for (const { name, row, fit } of MATCHERS) {
    const found = fit(pathname);
    if (found && (row.when?.(request, found.params) ?? true))
      return { name, row, params: found.params };
  }
  return undefined;
}

const NO_HEADERS: HeaderSource = new Map();

/** The route that a browser's GET would take. */
export const routeAt = (url: string): Route | undefined =>
  routeFor({ method: "GET", url, headers: NO_HEADERS });
