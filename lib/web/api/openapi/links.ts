import type { ZodOpenApiPathsObject } from "zod-openapi";
import { idempotencyHeader } from "@/lib/http/idempotency-key";
import { linksQuery } from "@/lib/web/api/list-query";
import { linkChangesBody, linkSchema, linksSchema, newLinkBody } from "@/lib/web/links/json";
import { body, forMembers, type Operation } from "./operations";
import { KEY_REUSED } from "./pastes";
import { json, refusals, text } from "./responses";
import { LINK, NOT_YOURS, sharedPaths } from "./subjects";

const { requestParams } = LINK;
const WRITE_REFUSALS = { 400: "A bad field, or a target that is not allowed", 403: "Banned" };
const FOLLOW_REFUSALS = refusals({ ...LINK.gone, 451: "Hidden" }, text);

const onOwnLink = (operation: Operation): Operation =>
  forMembers({ requestParams, ...operation, refuses: { 404: NOT_YOURS, ...operation.refuses } });

export const linkPaths: ZodOpenApiPathsObject = {
  "/api/v1/links": {
    post: forMembers({
      summary: "Create a short link",
      requestParams: { header: idempotencyHeader },
      requestBody: body(newLinkBody, { url: "https://example.com/a/long/address" }),
      responses: { 201: json("Stored durably", linkSchema) },
      refuses: { ...WRITE_REFUSALS, ...KEY_REUSED, 409: "The alias is taken, or once was" },
    }),
    get: forMembers({
      summary: "Your own short links, newest first",
      requestParams: { query: linksQuery },
      responses: { 200: json("One page", linksSchema) },
      refuses: { 400: "A bad filter or cursor" },
    }),
  },
  "/api/v1/links/{link_id}": {
    get: onOwnLink({
      summary: "One of your short links",
      responses: { 200: json("The link", linkSchema) },
    }),
    patch: onOwnLink({
      summary: "Change a short link's target or expiry; what is left out stays as it is",
      requestBody: body(linkChangesBody, { url: "https://example.com/another" }),
      responses: { 200: json("As it now is", linkSchema) },
      refuses: { ...WRITE_REFUSALS, 409: "Changed meanwhile" },
    }),
    delete: onOwnLink({
      summary: "Delete a short link; its code stays taken",
      responses: { 204: { description: "Deleted" } },
    }),
  },
  "/api/v1/links/{link_id}/qr": {
    get: onOwnLink({
      summary: "A short link's QR code",
      responses: { 200: { description: "The picture", content: { "image/svg+xml": {} } } },
    }),
  },
  ...sharedPaths(LINK),
  "/s/{link_id}": {
    get: {
      summary: "Follow a short link",
      description: "With a + after the code, a shell gets the target as one line instead.",
      requestParams,
      responses: { 302: { description: "The target is in Location" }, ...FOLLOW_REFUSALS },
    },
  },
};
