import type { NextConfig } from "next";

/** `s-maxage` lets the gateway keep the file too. */
const KEPT_FOREVER = "public, max-age=31536000, s-maxage=31536000, immutable";

// `npm run generate` compiles this to next.config.mjs, which is what Next reads.
export default {
  poweredByHeader: false,
  agentRules: false,
  // The image optimiser would fetch any paste that starts like an image, and keep it on disk.
  images: { unoptimized: true },
  // Without it, a rewrite loses its status, and the proxy cannot see the `rsc` header.
  skipProxyUrlNormalize: true,
  // React adds a `Link` header only if a page was slow to make, and no header may hint that a paste exists.
  reactMaxHeadersLength: 1,
  // Part of a page's ETag. scripts/build.js sets it.
  env: { BUILD_STAMP: process.env.BUILD_STAMP ?? "" },
  serverExternalPackages: [
    "@aws-sdk/client-s3",
    "@node-rs/argon2",
    "@prisma/adapter-pg",
    "fs-native-extensions",
    "ioredis",
    "prom-client",
  ],
  // Read at run time, so Next's tracing misses them, and a serverless host would leave them out.
  outputFileTracingIncludes: {
    "**": [
      "prisma/migrations/*/migration.sql",
      "lib/generated/scan-worker.js",
      "lib/generated/search-worker.js",
      "lib/generated/write-back-worker.js",
    ],
    "/client": ["lib/generated/client.js"],
  },
  // Their names hold a hash of their content.
  headers: async () => [
    { source: "/_reader/:file", headers: [{ key: "cache-control", value: KEPT_FOREVER }] },
  ],
  experimental: {
    // Or `next dev` writes a file of instructions into the checkout.
    agentUpgrade: false,
    // A route is loaded when it is first asked for. Most sites never use many of them.
    preloadEntriesOnStart: false,
    // These two are fixed at build time, so they are set above any limit that a setting can make.
    proxyClientMaxBodySize: "200mb",
    serverActions: { bodySizeLimit: "200mb" },
  },
} satisfies NextConfig;
