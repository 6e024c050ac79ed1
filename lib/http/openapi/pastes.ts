import { z } from "zod";
import type { ZodOpenApiOperationObject, ZodOpenApiPathsObject } from "zod-openapi";
import { appealFields, reportFields } from "@/lib/abuse/reports";
import { createBody, reviseBody } from "@/lib/http/input/json";
import { listQuery } from "@/lib/http/input/list-query";
import { textOptions } from "@/lib/http/input/options";
import {
  authorDetailsSchema,
  createdSchema,
  detailsSchema,
  listSchema,
  revealedSchema,
} from "@/lib/http/paste-json";
import { json, refusals, text } from "./responses";

const CREATE_REFUSALS = {
  400: "Empty, malformed, or with an unknown field",
  401: "A wrong token, or a private paste without one",
  413: "Too large",
};

const READ_REFUSALS = {
  401: "The password is missing or wrong",
  404: "Never existed, expired or deleted",
  410: "Burned",
  451: "Hidden",
};

const byKey = { path: z.object({ key: z.string() }) };
const optionalPassword: ZodOpenApiOperationObject["security"] = [
  {},
  { password: [] },
  { token: [] },
];
const optionalToken: ZodOpenApiOperationObject["security"] = [{}, { token: [] }];
const reading = { requestParams: byKey, security: optionalPassword };

const fileOperation = (summary: string, path = byKey.path): ZodOpenApiOperationObject => ({
  summary,
  ...reading,
  requestParams: { path },
  responses: {
    200: text("The exact bytes"),
    206: text("The range asked for"),
    ...refusals({ ...READ_REFUSALS, 428: "A burn paste, which must be revealed" }, text),
  },
});

export const pastePaths: ZodOpenApiPathsObject = {
  "/api/v1/pastes": {
    get: {
      summary: "Your own pastes, newest first",
      requestParams: { query: listQuery },
      security: [{ token: [] }],
      responses: {
        200: json("One page", listSchema),
        ...refusals({ 400: "A bad filter or cursor", 401: "No valid token" }),
      },
    },
    post: {
      summary: "Create a paste",
      security: optionalToken,
      requestBody: { content: { "application/json": { schema: createBody } } },
      responses: { 201: json("Stored durably", createdSchema), ...refusals(CREATE_REFUSALS) },
    },
  },
  "/api/v1/pastes/{key}": {
    get: {
      summary: "Details and the list of files; never burns",
      ...reading,
      responses: { 200: json("The details", authorDetailsSchema), ...refusals(READ_REFUSALS) },
    },
    patch: {
      summary: "Edit one of your pastes; what is left out stays as it is",
      requestParams: byKey,
      security: [{ token: [] }],
      requestBody: { content: { "application/json": { schema: reviseBody } } },
      responses: {
        200: json("The paste at its new revision", detailsSchema),
        ...refusals({
          ...CREATE_REFUSALS,
          404: "Not one of yours",
          409: "Edited meanwhile",
          410: "Burned",
        }),
      },
    },
    delete: {
      summary: "Delete a paste, with its delete token or its owner's token",
      requestParams: byKey,
      security: [{ token: [] }],
      responses: {
        204: { description: "Deleted" },
        ...refusals({
          401: "No token",
          403: "Not this paste's token",
          404: READ_REFUSALS[404],
        }),
      },
    },
  },
  "/api/v1/pastes/{key}/reports": {
    post: {
      summary: "Report a paste to the moderators",
      requestParams: byKey,
      requestBody: { content: { "application/json": { schema: reportFields } } },
      responses: {
        202: { description: "Received" },
        ...refusals({ 400: "A bad field", 404: READ_REFUSALS[404], 410: "Burned" }),
      },
    },
  },
  "/api/v1/pastes/{key}/appeal": {
    post: {
      summary: "Ask a moderator to look at your hidden paste, with its delete token or your own",
      requestParams: byKey,
      security: [{ token: [] }],
      requestBody: { content: { "application/json": { schema: appealFields } } },
      responses: {
        202: { description: "Received" },
        ...refusals({ 400: "It is not hidden", 403: "Not its author", 404: READ_REFUSALS[404] }),
      },
    },
  },
  "/api/v1/pastes/{key}/reveal": {
    post: {
      summary: "Details and every file's text; burns a burn paste",
      ...reading,
      responses: { 200: json("The paste", revealedSchema), ...refusals(READ_REFUSALS) },
    },
  },
  "/": {
    post: {
      summary: "Create a paste from a shell: the body is the text, or a multipart form of files",
      requestParams: {
        query: textOptions,
        header: z.object({ "X-Password": z.string().optional() }),
      },
      requestBody: { content: { "*/*": { schema: z.string() } } },
      responses: {
        201: { ...text("The link"), headers: z.object({ "X-Delete-Token": z.string() }) },
        ...refusals({ ...CREATE_REFUSALS, 415: "Not text" }, text),
      },
    },
  },
  "/raw/{key}": { get: fileOperation("The first file") },
  "/raw/{key}/{name}": {
    get: fileOperation("One file, by name", byKey.path.extend({ name: z.string() })),
  },
  "/dl/{key}": { get: fileOperation("The file as a download, or a zip of several") },
};
