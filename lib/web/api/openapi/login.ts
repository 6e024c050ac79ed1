import type { ZodOpenApiPathsObject } from "zod-openapi";
import { collectBody, grantedSchema, loginBody, startedSchema } from "@/lib/web/api/login";
import { BAD_FIELD, body, forMembers } from "./operations";
import { json, refusals } from "./responses";

export const loginPaths: ZodOpenApiPathsObject = {
  "/api/v1/login": {
    post: {
      summary: "Ask for a token, which a member then approves in a browser",
      requestBody: body(loginBody, { name: "My editor", scope: "create" }),
      responses: {
        201: json("The codes", startedSchema),
        ...refusals({ ...BAD_FIELD, 403: "Sent by another site's page" }),
      },
    },
  },
  "/api/v1/login/token": {
    post: {
      summary: "Collect the token; a repeat gets the same one",
      requestBody: body(collectBody),
      responses: {
        200: json("Approved", grantedSchema),
        202: { description: "Not answered yet" },
        ...refusals({ ...BAD_FIELD, 403: "Denied, or revoked since", 410: "Expired, or unknown" }),
      },
    },
    delete: forMembers({
      summary: "Revoke the token that is sent, if it came from a login",
      responses: { 204: { description: "Revoked, now or earlier" } },
      refuses: { 401: "No token", 403: "Not a token from a login" },
    }),
  },
};
