import { z } from "zod";
import type { ZodOpenApiOperationObject, ZodOpenApiPathsObject } from "zod-openapi";
import { idempotencyHeader } from "@/lib/http/idempotency-key";
import { failuresSchema } from "@/lib/web/api/failures";
import { createBody, reviseBody } from "@/lib/web/api/json";
import { listSchema } from "@/lib/web/api/list-json";
import { listQuery } from "@/lib/web/api/list-query";
import {
  authorDetailsSchema,
  createdSchema,
  ownDetailsSchema,
  revealedSchema,
} from "@/lib/web/api/paste-json";
import { body, forMembers, optionalToken } from "./operations";
import { json, refusals } from "./responses";
import { FOREIGN_OR_BANNED, NOT_ITS_TOKEN, NOT_YOURS, PASTE, sharedPaths } from "./subjects";

const WRITE_REFUSALS = {
  400: "Empty, malformed, or with an unknown field",
  401: "A wrong token, or a private, tagged or pinned paste without one",
  403: `${FOREIGN_OR_BANNED}; or encrypted, where its sender may not do that`,
  413: "Too large, in bytes or in an image's pixels",
  415: "Neither text nor an image that its sender may attach",
};

export const KEY_REUSED = { 422: "The Idempotency-Key was used with another body" };

export const CREATE_REFUSALS = { ...WRITE_REFUSALS, ...KEY_REUSED };

const READ_REFUSALS = {
  401: "The password is missing or wrong",
  ...PASTE.gone,
  451: "Hidden",
};

export const TEXT_REFUSALS = { ...READ_REFUSALS, 500: "Its stored text is damaged" };

export const ENCRYPTED = { 409: "It is encrypted, so the site cannot read it" };

export const WRONG_KEY = { 403: "X-Key-Proof is not of this paste's key. No reading was used" };

const keyProof = (use: string): z.ZodObject =>
  z.object({
    "X-Key-Proof": z
      .string()
      .optional()
      .describe(`The SHA-256 of an encrypted paste's key, in hexadecimal. ${use}`),
  });

export const createHeaders = idempotencyHeader.extend(
  keyProof("It makes the paste an encrypted one, whose only file must be an age file").shape,
);

export const proofToRead = keyProof("Needed to use up a reading");

export const MUST_REVEAL = { 428: "A burn paste, which must be revealed" };

export const byKey = PASTE.requestParams;
const optionalPassword: ZodOpenApiOperationObject["security"] = [
  {},
  { password: [] },
  { token: [] },
];

export const reading = { requestParams: byKey, security: optionalPassword };

export const pastePaths: ZodOpenApiPathsObject = {
  "/api/v1/pastes": {
    get: forMembers({
      summary: "Your own pastes, newest first",
      requestParams: { query: listQuery },
      responses: { 200: json("One page", listSchema) },
      refuses: { 400: "A bad filter or cursor" },
    }),
    post: {
      summary: "Create a paste",
      security: optionalToken,
      requestParams: { header: createHeaders },
      requestBody: body(createBody, { content: "print(1)", language: "python", ttl_seconds: 3600 }),
      responses: { 201: json("Stored durably", createdSchema), ...refusals(CREATE_REFUSALS) },
    },
  },
  "/api/v1/pastes/{key}": {
    get: {
      summary: "Details and the list of files; never burns",
      ...reading,
      responses: { 200: json("The details", authorDetailsSchema), ...refusals(READ_REFUSALS) },
    },
    patch: forMembers({
      summary: "Edit one of your pastes; what is left out stays as it is",
      requestParams: { ...byKey, header: keyProof("Needed with a new age file") },
      requestBody: body(reviseBody, { title: "A better title" }),
      responses: { 200: json("The paste as the edit left it", ownDetailsSchema) },
      refuses: {
        ...WRITE_REFUSALS,
        403: `${WRITE_REFUSALS[403]}; or a new age file without the right X-Key-Proof`,
        404: NOT_YOURS,
        409: "Edited meanwhile, or new text for a live paste",
        410: "Burned",
      },
    }),
    delete: {
      summary: "Delete one of your pastes",
      requestParams: byKey,
      security: PASTE.author,
      responses: {
        204: { description: "Deleted" },
        ...refusals(NOT_ITS_TOKEN),
      },
    },
  },
  ...sharedPaths(PASTE),
  "/api/v1/pastes/{key}/failures": {
    get: {
      summary: "Why the build, test run or program in a log failed; never burns",
      ...reading,
      responses: {
        200: json("The likeliest causes", failuresSchema),
        ...refusals({ ...TEXT_REFUSALS, ...MUST_REVEAL, ...ENCRYPTED }),
      },
    },
  },
  "/api/v1/pastes/{key}/reveal": {
    post: {
      summary: "Details and every file's text; uses up a reading of a burn paste",
      ...reading,
      requestParams: { ...byKey, header: proofToRead },
      responses: {
        200: json("The paste", revealedSchema),
        ...refusals({
          ...TEXT_REFUSALS,
          ...WRONG_KEY,
          428: "An encrypted burn paste, without X-Key-Proof",
        }),
      },
    },
  },
};
