import { z } from "zod";
import type { ZodOpenApiOperationObject, ZodOpenApiPathsObject } from "zod-openapi";
import { blockedEntry } from "@/lib/abuse/blocklist";
import {
  auditQuery,
  banFields,
  pauseBody,
  queueQuery,
  restoreBody,
  takedownBody,
} from "@/lib/http/admin/input";
import {
  auditSchema,
  bansSchema,
  blocklistSchema,
  queueSchema,
  removedSchema,
} from "@/lib/http/admin/moderation-json";
import { BAD_FIELD, body, forAdmins } from "./for-admins";
import { json } from "./responses";

type Operation = ZodOpenApiOperationObject;

const DONE = { 204: { description: "Done" } };
const BANNED = { responses: { 200: json("Banned", removedSchema) } };

const onPaste = (summary: string, more: Partial<Operation> = {}, reasons = {}): Operation =>
  forAdmins(
    { summary, requestParams: { path: z.object({ key: z.string() }) }, responses: DONE, ...more },
    { 404: "No such paste, or a private one", 410: "Burned", ...reasons },
  );

const onBlocklist = (summary: string): Operation =>
  forAdmins(
    {
      summary,
      requestBody: body(blockedEntry, { kind: "domain", value: "spam.example" }),
      responses: DONE,
    },
    BAD_FIELD,
  );

const listing = (summary: string, schema: z.ZodType, query?: z.ZodObject): Operation =>
  forAdmins(
    { summary, requestParams: query && { query }, responses: { 200: json(summary, schema) } },
    query && BAD_FIELD,
  );

export const moderationPaths: ZodOpenApiPathsObject = {
  "/api/v1/admin/queue": {
    get: listing("The pastes that wait for a moderator", queueSchema, queueQuery),
  },
  "/api/v1/admin/pastes/{key}": { delete: onPaste("Delete a paste") },
  "/api/v1/admin/pastes/{key}/takedown": {
    post: onPaste(
      "Hide a paste",
      { requestBody: body(takedownBody, { reason: "Spam" }) },
      BAD_FIELD,
    ),
  },
  "/api/v1/admin/pastes/{key}/restore": {
    post: {
      ...onPaste("Show a paste, and take it out of the queue"),
      requestBody: { required: false, content: { "application/json": { schema: restoreBody } } },
    },
  },
  "/api/v1/admin/pastes/{key}/block": {
    post: onPaste("Hide a paste, and any later one with its text"),
  },
  "/api/v1/admin/pastes/{key}/ban-account": {
    post: onPaste("Disable a paste's owner, and delete what they shared", BANNED, {
      400: "A guest made it",
      409: "The site would have no admin",
    }),
  },
  "/api/v1/admin/pastes/{key}/ban-address": {
    post: onPaste(
      "Ban a paste's address, and delete what guests and its owner shared from there",
      BANNED,
      {
        400: "The address has been forgotten",
      },
    ),
  },
  "/api/v1/admin/bans": { get: listing("The banned addresses", bansSchema) },
  "/api/v1/admin/bans/{address_hash}": {
    delete: forAdmins(
      { summary: "Lift a ban", requestParams: { path: banFields }, responses: DONE },
      BAD_FIELD,
    ),
  },
  "/api/v1/admin/blocklist": {
    get: listing("The blocklist", blocklistSchema),
    post: onBlocklist("Block a word, a domain or a file's SHA-256"),
    delete: onBlocklist("Take an entry off the blocklist"),
  },
  "/api/v1/admin/guest-pause": {
    get: listing("Whether guests' pastes are paused", pauseBody),
    put: forAdmins(
      {
        summary: "Pause or resume guests' pastes",
        requestBody: body(pauseBody),
        responses: { 200: json("As it now is", pauseBody) },
      },
      BAD_FIELD,
    ),
  },
  "/api/v1/admin/audit": { get: listing("The audit log, newest first", auditSchema, auditQuery) },
};
