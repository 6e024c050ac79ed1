/** A line of a CDN's log, as Cloudflare writes it. */
export const logLine = (uri: string, changes: object = {}): string =>
  `${JSON.stringify({
    CacheCacheStatus: "hit",
    ClientCountry: "nz",
    ClientIP: "198.51.100.77",
    ClientRequestMethod: "GET",
    ClientRequestReferer: "https://news.example.org/item?secret-query",
    ClientRequestURI: uri,
    ClientRequestUserAgent: "curl/8.5.0",
    EdgeResponseStatus: 200,
    EdgeStartTimestamp: Date.now() * 1e6,
    ...changes,
  })}\n`;
