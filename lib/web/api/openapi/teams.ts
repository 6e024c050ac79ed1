import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import {
  ownTeamsSchema,
  slugField,
  teamBody,
  teamDetailsSchema,
  teamsSchema,
} from "@/lib/web/admin/team-json";
import { BAD_FIELD, body, forAdmins, forMembers } from "./operations";
import { json } from "./responses";

const DONE = { 204: { description: "Done, now or before" } };
const UNKNOWN = { 404: "No such team, or no such user" };

const bySlug = { path: slugField };
const byUser = {
  path: slugField.extend({ user: z.string().describe("An id or an e-mail address") }),
};

export const teamPaths: ZodOpenApiPathsObject = {
  "/api/v1/teams": {
    get: forMembers({
      summary: "The teams that you are in",
      responses: { 200: json("All of them", ownTeamsSchema) },
    }),
  },
  "/api/v1/admin/teams": {
    get: forAdmins({
      summary: "Every team",
      responses: { 200: json("All of them", teamsSchema) },
    }),
  },
  "/api/v1/admin/teams/{slug}": {
    put: forAdmins({
      summary: "Make a team, or rename it",
      requestParams: bySlug,
      requestBody: body(teamBody, { name: "Platform" }),
      responses: DONE,
      refuses: BAD_FIELD,
    }),
    get: forAdmins({
      summary: "A team, its members, and what removing it would do",
      requestParams: bySlug,
      responses: { 200: json("The team", teamDetailsSchema) },
      refuses: { 404: "No such team" },
    }),
    delete: forAdmins({
      summary: "Remove a team",
      description:
        "A paste whose author is still in the team becomes their private paste. The others are deleted.",
      requestParams: bySlug,
      responses: DONE,
    }),
  },
  "/api/v1/admin/teams/{slug}/members/{user}": {
    put: forAdmins({
      summary: "Add a user to a team",
      requestParams: byUser,
      responses: DONE,
      refuses: { ...UNKNOWN, 409: "Nobody has vouched for the address; give the id" },
    }),
    delete: forAdmins({
      summary: "Take a user out of a team",
      requestParams: byUser,
      responses: DONE,
      refuses: UNKNOWN,
    }),
  },
};
