"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { MAX_CLAIMS, pastesInWords, type Report } from "@/components/mine/report";
import type { Member } from "@/lib/accounts/member";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { changeExpiry } from "@/lib/pastes/change-expiry";
import { claimPastes } from "@/lib/pastes/claim";
import { isKey } from "@/lib/pastes/key";
import { changeTags, setPinned } from "@/lib/pastes/organise";
import { invalid } from "@/lib/pastes/refusal";
import { removeOwnPastes } from "@/lib/pastes/remove";
import { tagsIn } from "@/lib/pastes/tags";
import { ttlText } from "@/lib/web/api/options";
import { currentActor } from "@/lib/web/auth/signed-in";
import { typedValue } from "@/lib/web/typed-value";

const chosenKeys = z.array(z.string().refine(isKey)).max(200);
const claims = z.array(z.object({ key: z.string(), deleteToken: z.string() })).max(MAX_CLAIMS);

async function reportOn(work: (member: Member) => Promise<Report | Refusal>): Promise<Report> {
  const outcome = await orUnavailable(
    currentActor().then((actor) =>
      actor.member ? work(actor.member) : ({ refused: "signed_out" } as const),
    ),
  );
  if ("refused" in outcome) return { error: problemOf(outcome).detail };
  refresh();
  return outcome;
}

function doneTo(deed: string, count: number, keys: string[], { teamIds }: Member): Report {
  const why = teamIds?.length ? "had gone, or only the author can do that" : "had gone";
  const missed = count < keys.length ? ` ${pastesInWords(keys.length - count)} ${why}.` : "";
  return { done: `${deed} ${pastesInWords(count)}.${missed}` };
}

async function change(
  member: Member,
  intent: string,
  keys: string[],
  form: FormData,
): Promise<Report | Refusal> {
  switch (intent) {
    case "delete":
      return doneTo("Deleted", await removeOwnPastes(member, keys), keys, member);
    case "pin":
    case "unpin": {
      const changed = await setPinned(member, keys, intent === "pin");
      if ("refused" in changed) return changed;
      return doneTo(intent === "pin" ? "Pinned" : "Unpinned", changed.count, keys, member);
    }
    case "tag":
    case "untag": {
      const tags = tagsIn(typedValue(form, "tags"));
      const changed = await changeTags(member, keys, {
        [intent === "tag" ? "add" : "remove"]: tags,
      });
      if ("refused" in changed) return changed;
      return doneTo(intent === "tag" ? "Tagged" : "Untagged", changed.count, keys, member);
    }
    default: {
      if (!form.get("ttl")) return invalid("Choose the new expiry first.");
      const options = validate(z.object({ ttl: ttlText }), { ttl: form.get("ttl") });
      if ("refused" in options) return options;
      return doneTo(
        "Changed the expiry of",
        await changeExpiry(member, keys, options.ttl),
        keys,
        member,
      );
    }
  }
}

/** Changes the ticked pastes, or the one whose own pin was pressed. */
export async function changeManyAction(_report: Report, form: FormData): Promise<Report> {
  const ticked = form.getAll("key").filter((key) => typeof key === "string");
  const rowIntent = ["pin", "unpin"].find((name) => form.has(name));
  const report = await reportOn(async (member) => {
    const keys = validate(chosenKeys, rowIntent ? [form.get(rowIntent)] : ticked);
    if ("refused" in keys) return keys;
    if (keys.length === 0) return invalid("Tick at least one paste first.");
    return change(member, rowIntent ?? typedValue(form, "intent"), keys, form);
  });
  const kept = { keys: ticked, tags: typedValue(form, "tags") };
  return report.error || rowIntent ? { ...report, kept } : report;
}

export async function claimAction(offered: unknown): Promise<Report> {
  return reportOn(async (member) => {
    const pastes = validate(claims, offered);
    if ("refused" in pastes) return pastes;
    const count = await claimPastes(pastes, member.id);
    const missed =
      count < pastes.length
        ? ` ${pastesInWords(pastes.length - count)} had gone, or had an owner.`
        : "";
    return { done: `Added ${pastesInWords(count)} to your account.${missed}` };
  });
}
