import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { invitationBody, newUserBody, standingBody, usersQuery } from "@/lib/web/admin/input";
import {
  invitedSchema,
  newUserSchema,
  resetLinkSchema,
  userSchema,
  usersSchema,
} from "@/lib/web/admin/user-json";
import { BAD_FIELD, body, forAdmins, forMembers } from "./operations";
import { json } from "./responses";
import { TAGS } from "./tags";

const TAKEN = { 409: "The address has an account" };
const UNKNOWN = { 404: "No such user" };
const LAST_ADMIN = { 409: "The site would have no admin" };

const byUser = { path: z.object({ user: z.string().describe("An id or an e-mail address") }) };

export const accountPaths: ZodOpenApiPathsObject = {
  "/api/v1/account/export": {
    get: forMembers({
      tags: [TAGS.pastes.name],
      summary: "All your pastes with their revisions; never burns",
      responses: {
        200: { description: "A zip, with an index.json", content: { "application/zip": {} } },
      },
    }),
  },
  "/api/v1/admin/users": {
    get: forAdmins({
      summary: "Users, newest first",
      requestParams: { query: usersQuery },
      responses: { 200: json("One page", usersSchema) },
      refuses: BAD_FIELD,
    }),
    post: forAdmins({
      summary: "Add a user with a password and an API token",
      // Too short to be accepted, so that running the example makes no account with a known password.
      requestBody: body(newUserBody, { email: "name@example.com", password: "…" }),
      responses: { 201: json("The user", newUserSchema) },
      refuses: { ...BAD_FIELD, ...TAKEN },
    }),
  },
  "/api/v1/admin/users/{user}": {
    patch: forAdmins({
      summary: "Set a user's plan; disable or enable them",
      requestParams: byUser,
      requestBody: body(standingBody, { plan: "paid" }),
      responses: { 200: json("The user", userSchema) },
      refuses: { ...BAD_FIELD, ...UNKNOWN, ...LAST_ADMIN },
    }),
    delete: forAdmins({
      summary: "Delete a user with all their pastes",
      requestParams: byUser,
      responses: { 204: { description: "Deleted" } },
      refuses: { ...UNKNOWN, ...LAST_ADMIN },
    }),
  },
  "/api/v1/admin/users/{user}/reset-link": {
    post: forAdmins({
      summary: "Make a link that lets a user back in",
      requestParams: byUser,
      responses: { 201: json("The link", resetLinkSchema) },
      refuses: { 400: "The user is disabled", ...UNKNOWN },
    }),
  },
  "/api/v1/admin/invitations": {
    post: forAdmins({
      summary: "Add a user who chooses their own password, or signs in through a provider",
      requestBody: body(invitationBody),
      responses: { 201: json("The user", invitedSchema) },
      refuses: { ...BAD_FIELD, ...TAKEN },
    }),
  },
};
