import type { oas31, ZodOpenApiPathsObject } from "zod-openapi";

export const METHODS = ["post", "put", "get", "patch", "delete"] as const;

/** The groups of the reference, in its order. */
export const TAGS = {
  pastes: { name: "Pastes", description: "Create, read, edit and delete, with JSON." },
  text: {
    name: "Plain text",
    description: "For shells. Bytes are kept exactly, and an error is one line.",
  },
  live: { name: "Live pastes", description: "Write to a paste that was created with live." },
  links: { name: "Short links", description: "For members. Anyone may follow or report one." },
  teams: { name: "Teams", description: "Members list theirs, and admins change them." },
  login: { name: "Login", description: "Get a token that nobody has to copy." },
  users: { name: "Users", description: "For the site's admins." },
  moderation: { name: "Moderation", description: "For the site's admins." },
  cdn: { name: "CDN", description: "For the cache in front of the site." },
} satisfies Record<string, oas31.TagObject>;

/** Puts in the group every operation that names no other. */
export function tagged(tag: oas31.TagObject, paths: ZodOpenApiPathsObject): ZodOpenApiPathsObject {
  return Object.fromEntries(
    Object.entries(paths).map(([path, item]) => {
      const copy = { ...item };
      for (const method of METHODS) copy[method] &&= { tags: [tag.name], ...copy[method] };
      return [path, copy];
    }),
  );
}
