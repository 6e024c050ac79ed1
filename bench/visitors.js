export const VISITORS = 1000;

/** The headers of the nth request: a thousand people behind a proxy, in turn. */
export const visitor = (n) => ({
  "user-agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
  "x-forwarded-for": `198.18.${(n % VISITORS) >> 8}.${(n % VISITORS) & 255}`,
});

export const BROWSER = { accept: "text/html", "accept-encoding": "gzip, deflate, br, zstd" };

export const pick = (items, n) => items[n % items.length];

/**
 * A link to a paste that no cache has seen. The gateway drops parameters that it does not know, and
 * this one keeps a request from counting as a visit only with the value 1.
 */
export const unseen = (path) => `${path}?uncounted=${crypto.randomUUID()}`;
