import type { z } from "zod";
import type { ZodOpenApiOperationObject } from "zod-openapi";
import { refusals } from "./responses";

/** `refuses` gives its own reasons by status, beside those that come with its kind of token. */
export type Operation = ZodOpenApiOperationObject & { refuses?: Record<number, string> };

export const BAD_FIELD = { 400: "A bad or unknown field" };

export const body = (schema: z.ZodType, example?: object): Operation["requestBody"] => ({
  content: { "application/json": { schema, example } },
});

export const optionalToken: Operation["security"] = [{}, { token: [] }];

const needing =
  (token: string, reasons: Record<number, string>) =>
  ({ refuses, ...operation }: Operation): ZodOpenApiOperationObject => ({
    ...operation,
    security: [{ [token]: [] }],
    responses: { ...operation.responses, ...refusals({ ...reasons, ...refuses }) },
  });

export const forMembers = needing("token", {
  401: "No valid token",
  403: "Outside the token's scope",
});

export const forAdmins = needing("admin_token", {
  401: "Neither ADMIN_TOKEN nor an API token",
  403: "Not an admin",
});
