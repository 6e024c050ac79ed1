import { respondJson } from "@/lib/http/respond";
import { editorActorOf } from "@/lib/web/editor/actor";
import { handler } from "@/lib/web/handler";
import { listingFor } from "@/lib/web/my-pastes";

/** The results that My pastes shows as you type. A server action would not do: none can be aborted. */
export const GET = handler(async ({ headers, url }) => {
  const actor = await editorActorOf(headers);
  if ("refused" in actor) return actor;
  const { member } = actor;
  if (!member) return { refused: "signed_out" };
  const listing = await listingFor({ ...actor, member }, new URL(url).searchParams);
  return "refused" in listing ? listing : respondJson(200, listing);
});
