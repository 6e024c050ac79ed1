import { createDocument, type oas31 } from "zod-openapi";
import { accountPaths } from "./accounts";
import { cdnLogPaths } from "./cdn-logs";
import { linkPaths } from "./links";
import { livePaths } from "./live";
import { loginPaths } from "./login";
import { moderationPaths } from "./moderation";
import { pastePaths } from "./pastes";
import { tagged, TAGS } from "./tags";
import { teamPaths } from "./teams";
import { textPaths } from "./text";

/** Made from the schemas that validate requests and type responses, so it cannot drift from them. */
export function openApiDocument(origin: string, siteName: string): oas31.OpenAPIObject {
  return createDocument({
    openapi: "3.1.0",
    info: { title: siteName, version: "1" },
    servers: [{ url: origin }],
    tags: Object.values(TAGS),
    components: {
      securitySchemes: {
        token: {
          type: "http",
          scheme: "bearer",
          description:
            "A member's API token. What its scope does not allow is a 403 with the code out_of_scope",
        },
        delete_token: { type: "http", scheme: "bearer", description: "The paste's delete token" },
        admin_token: {
          type: "http",
          scheme: "bearer",
          description: "The site's ADMIN_TOKEN, or an admin's API token that may do everything",
        },
        cdn_log_token: { type: "http", scheme: "bearer", description: "The site's CDN_LOG_TOKEN" },
        password: {
          type: "http",
          scheme: "basic",
          description: "The paste's password, by HTTP Basic with any user name",
        },
      },
    },
    paths: {
      ...tagged(TAGS.pastes, pastePaths),
      ...tagged(TAGS.text, textPaths),
      ...tagged(TAGS.live, livePaths),
      ...tagged(TAGS.links, linkPaths),
      ...tagged(TAGS.teams, teamPaths),
      ...tagged(TAGS.login, loginPaths),
      ...tagged(TAGS.users, accountPaths),
      ...tagged(TAGS.moderation, moderationPaths),
      ...tagged(TAGS.cdn, cdnLogPaths),
      "/api/v1/openapi.json": {
        get: {
          summary: "This reference, as an OpenAPI document",
          responses: { 200: { description: "The document", content: { "application/json": {} } } },
        },
      },
    },
  });
}
