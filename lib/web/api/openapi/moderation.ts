import type { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { entryFields, newEntryFields } from "@/lib/abuse/blocked-entry";
import {
  auditQuery,
  banBody,
  banFields,
  decisionBody,
  pauseBody,
  queueQuery,
} from "@/lib/web/admin/input";
import {
  auditSchema,
  caseSchema,
  queueSchema,
  removedSchema,
} from "@/lib/web/admin/moderation-json";
import {
  bansSchema,
  blockedSchema,
  blocklistSchema,
  restoredSchema,
  unblockedSchema,
} from "@/lib/web/admin/restrictions-json";
import { BAD_FIELD, body, forAdmins, type Operation } from "./operations";
import { json } from "./responses";
import { LINK, PASTE, type Subject } from "./subjects";

const DONE = { 204: { description: "Done" } };

const optional = (schema: z.ZodType): Operation["requestBody"] => ({
  required: false,
  content: { "application/json": { schema, example: { reason: "Spam" } } },
});

const DECIDED = { requestBody: optional(decisionBody), responses: DONE };
const BANNED = {
  requestBody: optional(banBody),
  responses: { 200: json("Banned", removedSchema) },
};

function measurePaths({ noun, path, requestParams, gone }: Subject): ZodOpenApiPathsObject {
  const at = `/api/v1/admin${path}`;
  const absent = { ...gone, 404: `No such ${noun}, as far as moderators may know` };
  const measure = (summary: string, exchange: Operation = DECIDED, reasons = {}): Operation =>
    forAdmins({
      summary,
      requestParams,
      ...exchange,
      refuses: {
        ...BAD_FIELD,
        ...absent,
        409: "The case has changed since it was read",
        ...reasons,
      },
    });
  return {
    [at]: {
      get: forAdmins({
        summary: `A ${noun}'s standing, and all that is said for and against it`,
        requestParams,
        responses: { 200: json("The case", caseSchema) },
        refuses: absent,
      }),
      delete: measure(`Delete a ${noun}, and tell its author`),
    },
    [`${at}/takedown`]: { post: measure(`Hide a ${noun}, or keep it hidden`) },
    [`${at}/restore`]: { post: measure(`Show a ${noun}, and take it out of the queue`) },
    [`${at}/block`]: {
      post: measure(`Hide a ${noun}, and any later one with its text`, DECIDED, {
        403: "Not an admin, or it is a password or burn paste without an open case",
      }),
    },
    [`${at}/ban-account`]: {
      post: measure(`Disable a ${noun}'s owner, and by default delete what they shared`, BANNED, {
        400: "A bad field, or it has no owner",
        409: "The case has changed since it was read, or the site would have no admin",
      }),
    },
    [`${at}/ban-address`]: {
      post: measure(
        `Ban a ${noun}'s address, and by default delete what guests and its owner shared from there`,
        BANNED,
        { 400: "A bad field, or the address has been forgotten" },
      ),
    },
  };
}

const onBlocklist = (
  summary: string,
  fields: z.ZodType,
  responses: Operation["responses"],
): Operation =>
  forAdmins({
    summary,
    requestBody: body(fields, { kind: "domain", value: "spam.example" }),
    responses,
    refuses: BAD_FIELD,
  });

const doneOr = (schema: z.ZodType): Operation["responses"] => ({
  200: json("Done, if the request has the header Prefer: return=representation", schema),
  ...DONE,
});

const listing = (summary: string, schema: z.ZodType, query?: z.ZodObject): Operation =>
  forAdmins({
    summary,
    requestParams: query && { query },
    responses: { 200: json(summary, schema) },
    refuses: query && BAD_FIELD,
  });

export const moderationPaths: ZodOpenApiPathsObject = {
  "/api/v1/admin/queue": {
    get: listing("The pastes and short links that wait for a moderator", queueSchema, queueQuery),
  },
  ...measurePaths(PASTE),
  ...measurePaths(LINK),
  "/api/v1/admin/bans": { get: listing("The banned addresses and accounts", bansSchema) },
  "/api/v1/admin/bans/{address_hash}": {
    delete: forAdmins({
      summary: "Lift a ban",
      requestParams: { path: banFields },
      responses: DONE,
      refuses: BAD_FIELD,
    }),
  },
  "/api/v1/admin/blocklist": {
    get: listing("The blocklist", blocklistSchema),
    post: onBlocklist(
      "Block a word, a domain or a file's SHA-256",
      newEntryFields,
      doneOr(blockedSchema),
    ),
    delete: onBlocklist("Take an entry off the blocklist", entryFields, doneOr(unblockedSchema)),
  },
  "/api/v1/admin/blocklist/restore": {
    post: onBlocklist(
      "Restore what an unblocked entry hid, unless something else hides it",
      entryFields,
      { 200: json("Restored", restoredSchema) },
    ),
  },
  "/api/v1/admin/guest-pause": {
    get: listing("Whether guests' pastes are paused", pauseBody),
    put: forAdmins({
      summary: "Pause or resume guests' pastes",
      requestBody: body(pauseBody),
      responses: { 200: json("As it now is", pauseBody) },
      refuses: BAD_FIELD,
    }),
  },
  "/api/v1/admin/audit": { get: listing("The audit log, newest first", auditSchema, auditQuery) },
};
