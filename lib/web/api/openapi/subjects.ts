import { z } from "zod";
import type { ZodOpenApiOperationObject, ZodOpenApiPathsObject } from "zod-openapi";
import { appealFields, reportFields } from "@/lib/abuse/reports";
import { statsQuery, statsSchema } from "@/lib/web/api/stats-formats";
import { BAD_FIELD, body, optionalToken } from "./operations";
import { refusals } from "./responses";

/** What differs between pastes and short links, in the routes that both have. */
export type Subject = {
  noun: string;
  /** Under /api/v1, and under /api/v1/admin. */
  path: string;
  requestParams: { path: z.ZodObject };
  author: ZodOpenApiOperationObject["security"];
  gone: Record<number, string>;
  notAuthor: Record<number, string>;
};

const GONE = "Never existed, expired or deleted";
export const FOREIGN_OR_BANNED =
  "A banned address, or no token from a page on a site that is not in CORS_ORIGINS";
export const NOT_ITS_TOKEN = { 401: "No token", 403: "Not this paste's token", 404: GONE };
export const NOT_YOURS = "Not one of yours";

export const PASTE: Subject = {
  noun: "paste",
  path: "/pastes/{key}",
  requestParams: {
    path: z.object({ key: z.string().describe("The paste_id, which ends its link") }),
  },
  author: [{ delete_token: [] }, { token: [] }],
  gone: { 404: GONE, 410: "Burned" },
  notAuthor: { 403: "Not its author", 404: GONE },
};

export const LINK: Subject = {
  noun: "short link",
  path: "/links/{link_id}",
  requestParams: { path: z.object({ link_id: z.string().describe("Its code or alias") }) },
  author: [{ token: [] }],
  gone: { 404: GONE },
  notAuthor: { 404: NOT_YOURS },
};

export function sharedPaths(subject: Subject): ZodOpenApiPathsObject {
  const { noun, path, requestParams } = subject;
  return {
    [`/api/v1${path}/stats`]: {
      get: {
        summary: `Visits to one of your ${noun}s`,
        requestParams: { ...requestParams, query: statsQuery },
        security: [{ token: [] }],
        responses: {
          200: {
            description: "The counts",
            content: { "application/json": { schema: statsSchema }, "text/csv": {} },
          },
          ...refusals({ 400: "A bad or unknown parameter", ...subject.gone, 404: NOT_YOURS }),
        },
      },
    },
    [`/api/v1${path}/reports`]: {
      post: {
        summary: `Report a ${noun} to the moderators`,
        requestParams,
        security: optionalToken,
        requestBody: body(reportFields),
        responses: {
          202: { description: "Received" },
          ...refusals({
            ...BAD_FIELD,
            403: FOREIGN_OR_BANNED,
            409: "This address has sent ten different reports of it",
            ...subject.gone,
          }),
        },
      },
    },
    [`/api/v1${path}/appeal`]: {
      post: {
        summary: `Ask a moderator to look at your hidden ${noun}`,
        requestParams,
        security: subject.author,
        requestBody: body(appealFields, { message: "These are test data." }),
        responses: {
          202: { description: "Received" },
          ...refusals({ 400: "It is not hidden", ...subject.notAuthor }),
        },
      },
    },
  };
}
