import type { ZodOpenApiPathsObject } from "zod-openapi";
import { LARGEST_LOG, logLineSchema, receiptSchema } from "@/lib/web/api/cdn-log";
import { json, refusals } from "./responses";

export const cdnLogPaths: ZodOpenApiPathsObject = {
  "/api/v1/cdn-logs": {
    post: {
      summary: "Count the visits in a batch of a CDN's log",
      description:
        "One JSON object a line, plain or gzipped. Only the CDN's cache hits are counted. " +
        "A batch that is sent again counts once, so retry until the answer is 200.",
      security: [{ cdn_log_token: [] }],
      requestBody: {
        required: true,
        content: { "application/x-ndjson": { schema: logLineSchema } },
      },
      responses: {
        200: json("Stored, now or before", receiptSchema),
        ...refusals({
          400: "The upload or its gzip is damaged",
          401: "The token is wrong, or CDN_LOG_TOKEN is not set",
          413: `Over ${LARGEST_LOG} bytes, before or after decompression`,
        }),
      },
    },
  },
};
