import { z } from "zod";
import type { ZodOpenApiPathsObject } from "zod-openapi";
import { appendedSchema, finishBody } from "@/lib/web/api/live";
import { detailsSchema } from "@/lib/web/api/paste-json";
import { offsetQuery } from "@/lib/web/view/follow";
import { body } from "./operations";
import { byKey } from "./pastes";
import { json, refusals } from "./responses";
import { NOT_ITS_TOKEN, PASTE } from "./subjects";

export const livePaths: ZodOpenApiPathsObject = {
  "/api/v1/pastes/{key}/append": {
    post: {
      summary: "Add bytes to a live paste; none at all say that its writer is still there",
      requestParams: {
        ...byKey,
        query: z.object({
          offset: offsetQuery.shape.offset.describe("How many bytes of the text come before these"),
        }),
      },
      security: PASTE.author,
      requestBody: { content: { "*/*": { schema: z.string() } } },
      responses: {
        200: json("Stored durably. Bytes that it had already were skipped", appendedSchema),
        ...refusals({
          400: "No offset, or a multipart form",
          ...NOT_ITS_TOKEN,
          401: "No token, or its owner's account is disabled",
          409: "A gap, or other bytes than it has there: X-Size says how many it has. Or it has ended",
          413: "It would pass X-Max-Size, so none of these were stored",
          415: "Not text",
          451: "Hidden",
        }),
      },
    },
  },
  "/api/v1/pastes/{key}/finish": {
    post: {
      summary: "End a live paste, which makes it an ordinary one",
      requestParams: byKey,
      security: PASTE.author,
      requestBody: body(finishBody, { exit_code: 0 }),
      responses: {
        200: json("It has ended, now or by an earlier call", detailsSchema),
        ...refusals({ ...NOT_ITS_TOKEN, 409: "It never was live, or the site has ended it" }),
      },
    },
  },
};
