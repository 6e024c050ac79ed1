import type { z } from "zod";
import type { ZodOpenApiOperationObject } from "zod-openapi";
import { refusals } from "./responses";

export const BAD_FIELD = { 400: "A bad or unknown field" };

export const body = (
  schema: z.ZodType,
  example?: object,
): ZodOpenApiOperationObject["requestBody"] => ({
  content: { "application/json": { schema, example } },
});

export const forAdmins = (
  operation: ZodOpenApiOperationObject,
  reasons: Record<number, string> = {},
): ZodOpenApiOperationObject => ({
  ...operation,
  security: [{ admin_token: [] }],
  responses: {
    ...operation.responses,
    ...refusals({ 401: "Neither ADMIN_TOKEN nor an API token", 403: "Not an admin", ...reasons }),
  },
});
