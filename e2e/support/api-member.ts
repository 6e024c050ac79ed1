import { expect } from "./expect";
import { newMember } from "./members";
import type { Site } from "./site";
import { bearer, type Paste } from "./visitor";

/** A new member, as a program with their token. */
export async function apiMember(site: Pick<Site, "visitor">, plan = "free") {
  const member = await newMember(site, plan);
  const visitor = site.visitor();
  const auth = bearer(member.token);
  const list = (query = "") => visitor.get(`/api/v1/pastes${query}`, auth);
  return {
    ...member,
    visitor,
    auth,
    list,

    async create(fields: object = { content: "some text" }): Promise<Paste> {
      const reply = await visitor.tryCreate(fields, auth);
      expect(reply).toHaveStatus(201);
      return { key: reply.json.paste_id, deleteToken: reply.json.delete_token };
    },

    edit: ({ key }: Paste, fields: object) =>
      visitor.send("PATCH", `/api/v1/pastes/${key}`, auth, JSON.stringify(fields)),

    async keys(query?: string): Promise<string[]> {
      return (await list(query)).json.items.map(({ paste_id }) => paste_id);
    },
  };
}
