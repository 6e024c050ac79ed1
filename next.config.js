import { fileURLToPath } from "node:url";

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
  // Part of every page's ETag, since a page names the scripts of its build.
  env: { BUILD_STAMP: Date.now().toString(36) },
  serverExternalPackages: [
    "@aws-sdk/client-s3",
    "@electric-sql/pglite",
    "@node-rs/argon2",
    "@prisma/adapter-pg",
    "fs-native-extensions",
    "ioredis",
    "jschardet",
    "pglite-prisma-adapter",
    "prom-client",
  ],
  webpack(config) {
    // Its build for browsers needs a document, and Markdown is parsed in a worker.
    const entities = "decode-named-character-reference";
    config.resolve.alias[entities] = fileURLToPath(import.meta.resolve(entities));
    return config;
  },
  // These two are fixed at build time, so they are set above any limit that a setting can make.
  experimental: { proxyClientMaxBodySize: "200mb", serverActions: { bodySizeLimit: "200mb" } },
};
