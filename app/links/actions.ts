"use server";

import { refresh } from "next/cache";
import { headers } from "next/headers";
import { z } from "zod";
import type { LinkFormState, TypedLink } from "@/components/links/link-form-state";
import { isScriptedAction } from "@/lib/http/client";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { linkKeyOf } from "@/lib/links/link";
import { changeLink, createLink, type Linker, linkFields, removeLink } from "@/lib/links/manage";
import { withHttps } from "@/lib/links/typed-address";
import { changeLinkPath, pagePath } from "@/lib/pastes/paths";
import { ttlText } from "@/lib/web/api/options";
import { currentActor, signInAndReturn } from "@/lib/web/auth/signed-in";
import { linkerOf } from "@/lib/web/links/linker-handler";
import { typedValue } from "@/lib/web/typed-value";
import { withOfferedQuery } from "./offered";

const newLink = z.object({
  url: linkFields.target,
  alias: linkFields.alias,
  ttl: ttlText,
});
const changes = newLink.omit({ alias: true }).partial();

type Work = (linker: Linker) => Promise<LinkFormState | Refusal>;

async function asLinker(work: Work): ReturnType<Work> {
  const { member, network } = await currentActor();
  if (!member) return { refused: "signed_out" };
  return work(linkerOf({ member, network }, await headers()));
}

const typedIn = (form: FormData): TypedLink => ({
  url: typedValue(form, "url"),
  alias: typedValue(form, "alias"),
  ttl: typedValue(form, "ttl"),
});

async function answer(form: FormData, page: string, work: Work): Promise<LinkFormState> {
  const outcome = await orUnavailable(asLinker(work));
  if (!("refused" in outcome)) {
    refresh();
    return outcome;
  }
  const typed = typedIn(form);
  // Without scripts the page is made again, and would send a guest away with nothing.
  if (outcome.refused === "signed_out" && !isScriptedAction(await headers()))
    signInAndReturn(withOfferedQuery(page, typed));
  return { error: problemOf(outcome).detail, typed };
}

export async function createAction(_last: LinkFormState, form: FormData): Promise<LinkFormState> {
  return answer(form, "/links", async (linker) => {
    const { url, alias, ttl } = typedIn(form);
    const given = validate(newLink, { url: withHttps(url), alias: alias.trim() || null, ttl });
    if ("refused" in given) return given;
    const draft = { target: given.url, alias: given.alias, ttlSeconds: given.ttl };
    const link = await createLink(draft, linker);
    return "refused" in link ? link : { done: linker.origin + pagePath(link.key) };
  });
}

export async function changeAction(_last: LinkFormState, form: FormData): Promise<LinkFormState> {
  const code = typedValue(form, "code");
  return answer(form, changeLinkPath(code), async (linker) => {
    const { url, ttl } = typedIn(form);
    // An untouched field must not undo a change made elsewhere since the page was opened.
    const given = validate(changes, {
      ...(url !== typedValue(form, "shown") && { url: withHttps(url) }),
      ...(ttl && { ttl }),
    });
    if ("refused" in given) return given;
    if (!given.url && !ttl) return { done: "Nothing was changed." };
    const wanted = { target: given.url, ttlSeconds: ttl ? given.ttl : undefined };
    const link = await changeLink(code, wanted, linker);
    return "refused" in link ? link : { done: "Saved." };
  });
}

export async function deleteAction(_last: LinkFormState, form: FormData): Promise<LinkFormState> {
  return answer(form, "/links", async ({ member }) => {
    const code = typedValue(form, "code");
    return (await removeLink(code, member.id)) ?? { done: `Deleted ${pagePath(linkKeyOf(code))}.` };
  });
}
