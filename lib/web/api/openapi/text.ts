import { z } from "zod";
import type {
  ZodOpenApiOperationObject,
  ZodOpenApiPathsObject,
  ZodOpenApiResponseObject,
} from "zod-openapi";
import { PICTURE_TYPES } from "@/lib/text/picture-type";
import { textOptions } from "@/lib/web/api/options";
import { readingQuery } from "@/lib/web/view/chosen-charsets";
import { excerptQuery } from "@/lib/web/view/excerpt-query";
import { offsetQuery } from "@/lib/web/view/follow";
import { optionalToken } from "./operations";
import {
  byKey,
  CREATE_REFUSALS,
  createHeaders,
  ENCRYPTED,
  MUST_REVEAL,
  proofToRead,
  reading,
  TEXT_REFUSALS,
  WRONG_KEY,
} from "./pastes";
import { refusals, text } from "./responses";

const name = z.string().describe("The file's name");

const rawQuery = readingQuery.extend({
  charset: readingQuery.shape.charset.describe(
    "A WHATWG label for the Content-Type of a file that is not UTF-8. The bytes stay the same",
  ),
  ...excerptQuery.shape,
});

const offset = offsetQuery.shape.offset
  .optional()
  .describe(
    "Only the bytes from here on, to follow a live paste. X-Live and X-Size say if more will come",
  );

function anyFile(description: string): ZodOpenApiResponseObject {
  const others = [...PICTURE_TYPES, "application/octet-stream"].map((type) => [type, {}] as const);
  return {
    description,
    content: { ...text(description).content, ...Object.fromEntries(others) },
  };
}

const uploadOperation = (summary: string, path?: z.ZodObject): ZodOpenApiOperationObject => ({
  summary,
  security: optionalToken,
  requestParams: {
    ...(path && { path }),
    query: textOptions,
    header: createHeaders.extend({
      "X-Password": z.string().optional().describe("What readers must give"),
    }),
  },
  requestBody: { content: { "*/*": { schema: z.string() } } },
  responses: {
    201: {
      ...text("The link"),
      headers: z.object({
        "X-Delete-Token": z.string(),
        "X-Expires-At": z.string(),
        "X-Encrypted": z.string().optional().describe("1 if it was stored as an encrypted paste"),
      }),
    },
    ...refusals(CREATE_REFUSALS, text),
  },
});

const fileOperation = (
  summary: string,
  path = byKey.path,
  query?: z.ZodObject,
): ZodOpenApiOperationObject => ({
  summary,
  ...reading,
  requestParams: { path, ...(query && { query }) },
  responses: {
    200: anyFile(query ? "The exact bytes, or the excerpt asked for" : "The exact bytes"),
    206: anyFile("The range asked for"),
    ...(query &&
      refusals(
        { 400: "An unknown charset, a bad value, or two kinds of excerpt", ...ENCRYPTED },
        text,
      )),
    ...refusals({ ...TEXT_REFUSALS, ...MUST_REVEAL }, text),
  },
});

function firstFileOperation(): ZodOpenApiOperationObject {
  const summary = "The first file, or an encrypted paste's age file";
  const operation = fileOperation(summary, byKey.path, rawQuery.extend({ offset }));
  const unproven = { 428: `${MUST_REVEAL[428]}; an encrypted one also needs X-Key-Proof` };
  return {
    ...operation,
    requestParams: { ...operation.requestParams, header: proofToRead },
    responses: { ...operation.responses, ...refusals({ ...WRONG_KEY, ...unproven }, text) },
  };
}

export const textPaths: ZodOpenApiPathsObject = {
  "/": { post: uploadOperation("Create a paste from the body, or from a multipart form of files") },
  "/{name}": { put: uploadOperation("Create a paste of one named file", z.object({ name })) },
  "/raw/{key}": { get: firstFileOperation() },
  "/raw/{key}/{name}": {
    get: fileOperation("One file, by name", byKey.path.extend({ name }), rawQuery),
  },
  "/dl/{key}": { get: fileOperation("The file as a download, or a zip of several") },
};
