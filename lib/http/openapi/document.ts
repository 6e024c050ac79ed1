import { createDocument } from "zod-openapi";
import { accountPaths } from "./accounts";
import { moderationPaths } from "./moderation";
import { pastePaths } from "./pastes";

/** Made from the schemas that validate requests and type responses, so it cannot drift from them. */
export function openApiDocument(origin: string): object {
  return createDocument({
    openapi: "3.1.0",
    info: { title: "Offcut", version: "1" },
    servers: [{ url: origin }],
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        password: { type: "http", scheme: "basic", description: "Any user name" },
      },
    },
    paths: { ...pastePaths, ...accountPaths, ...moderationPaths },
  });
}
