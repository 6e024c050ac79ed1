// Every route that gives out no paste by its key, as "METHODS path". KEY and CODE are real ones.

const EVERY_METHOD = "GET,POST,PUT,PATCH,DELETE";

/** A closed site still answers these for anyone. */
export const FOR_ANYONE = [
  "GET /",
  "GET /about",
  "GET /docs",
  "GET /docs/api",
  "GET /api/v1/openapi.json",
  "GET /client",
  "GET /pastebinit.conf",
  "GET /delete",
  "GET /mine",
  "GET /sign-in",
  "GET /reset",
  "GET /goodbye",
  "GET /api/auth/csrf",
  "GET /api/editor/clear-cache",
  "GET /healthz",
  "GET /readyz",
  "GET /icon.svg",
  "GET /icons/192.png",
  "GET /manifest.webmanifest",
  "GET /sharex.sxcu",
];

/** What these answer depends on a setting, a secret or a file's name, and not on who may read. */
export const ON_OTHER_TERMS = [
  "GET /sign-up",
  "GET /set-password/token",
  "POST /api/auth/signout",
  "GET /sign-in/token",
  "POST /api/v1/login",
  "POST,DELETE /api/v1/login/token",
  "POST /api/api_login.php",
  "POST /api/share",
  "GET /api/logo",
  "GET /unavailable",
  "GET /_reader/file.js",
  "GET /_next/static/file.js",
  "GET /api/editor",
];

/** A closed site refuses these to anyone who is not signed in. */
export const NOT_FOR_STRANGERS = [
  "GET /recent",
  "GET /recent/feed",
  "GET /report/KEY",
  "GET /report/s/CODE",
  "GET /s/CODE",
  "GET /s/CODE+",
  "GET /stats/s/CODE",
  "GET /links",
  "GET /links/CODE",
  "GET,POST /api/v1/links",
  "GET,PATCH,DELETE /api/v1/links/CODE",
  "GET /api/v1/links/CODE/qr",
  "GET /api/v1/links/CODE/stats",
  "POST /api/v1/links/CODE/reports",
  "POST /api/v1/links/CODE/appeal",

  "POST /",
  "PUT /a.txt",
  "POST /documents",
  "GET,POST /api/v1/pastes",

  "GET /api/mine",
  "GET /account",
  "GET /device",
  "GET /api/session",
  "GET /api/v1/account/export",
  "GET /teams",
  "GET /teams/slug",
  "GET /api/v1/teams",

  "GET /metrics",
  "GET /api/cron/expire",
  "POST /api/v1/cdn-logs",
  ...["", "/audit", "/blocklist", "/health", "/queue", "/teams", "/teams/slug"].map(
    (page) => `GET /admin${page}`,
  ),
  ...[
    "audit",
    "bans",
    "bans/hash",
    "blocklist",
    "blocklist/restore",
    "guest-pause",
    "invitations",
    "links/CODE",
    "links/CODE/takedown",
    "queue",
    "teams",
    "teams/slug",
    "teams/slug/members/user",
    "unknown",
    "users",
    "users/user",
    "users/user/reset-link",
  ].map((path) => `${EVERY_METHOD} /api/v1/admin/${path}`),

  // Not public: the proxy leads to the first two.
  "GET /text/KEY",
  "POST,PUT /upload/a.txt",
  `${EVERY_METHOD} /api/unknown`,
];

export const requestsOf = (lines: string[]): { method: string; path: string }[] =>
  lines.flatMap((line) => {
    const [methods, path] = line.split(" ");
    return methods.split(",").map((method) => ({ method, path }));
  });
