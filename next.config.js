/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  agentRules: false,
  // The image optimiser would fetch any paste that starts like an image, and keep it on disk.
  images: { unoptimized: true },
  // Without it, a rewrite loses its status, and the proxy cannot see the `rsc` header.
  skipProxyUrlNormalize: true,
  // `npm test` checks types.
  typescript: { ignoreBuildErrors: true },
  // Part of an embed's ETag, since it names the scripts of its build.
  env: { BUILD_STAMP: Date.now().toString(36) },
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
    "**": ["prisma/migrations/*/migration.sql", "lib/generated/scan-worker.js"],
  },
  // Their names hold a hash of their content. `s-maxage` lets the gateway keep them too.
  headers: () => [
    {
      source: "/_reader/:file",
      headers: [
        { key: "cache-control", value: "public, max-age=31536000, s-maxage=31536000, immutable" },
      ],
    },
  ],
  // These two are fixed at build time, so they are set above any limit that a setting can make.
  experimental: { proxyClientMaxBodySize: "200mb", serverActions: { bodySizeLimit: "200mb" } },
};
