"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { failed } from "@/app/admin/failed";
import type { Outcome } from "@/components/admin/outcome";
import {
  addToTeam,
  makeTeam,
  removeFromTeam,
  removeTeam,
  renameTeam,
} from "@/lib/abuse/administer-teams";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { countTeamPastes } from "@/lib/pastes/disband";
import { invalid } from "@/lib/pastes/refusal";
import { findTeam } from "@/lib/teams/manage";
import { slugFrom } from "@/lib/text/slug";
import { slugField, teamName } from "@/lib/web/admin/team-json";
import { formSender, requireAdmin } from "@/lib/web/auth/signed-in";
import { typedValue } from "@/lib/web/typed-value";

const FIELDS = ["name", "slug", "user", "id", "deleted"] as const;

type Typed = Record<(typeof FIELDS)[number], string>;

async function answer(
  data: FormData,
  work: (typed: Typed, by: string) => Promise<Outcome | Refusal | { path: string }>,
): Promise<Outcome> {
  const admin = await formSender(requireAdmin);
  if ("error" in admin) return admin;
  const typed = Object.fromEntries(FIELDS.map((name) => [name, typedValue(data, name).trim()]));
  const outcome = await orUnavailable(work(typed as Typed, admin.email));
  if ("refused" in outcome) return { ...failed(outcome), typed };
  if ("path" in outcome) redirect(outcome.path);
  refresh();
  return outcome;
}

const teamFields = z.object({ name: teamName, ...slugField.shape });

export const makeAction = async (_previous: Outcome, data: FormData): Promise<Outcome> =>
  answer(data, async ({ name, slug }, by) => {
    const team = validate(teamFields, { name, slug: slug || slugFrom(name) });
    if ("refused" in team) return team;
    return (await makeTeam(team, by))
      ? { path: `/admin/teams/${team.slug}` }
      : invalid(`There is already a team with the slug ${team.slug}.`);
  });

export const renameAction = async (_previous: Outcome, data: FormData): Promise<Outcome> =>
  answer(data, async (typed, by) => {
    const team = validate(teamFields, typed);
    if ("refused" in team) return team;
    return (await renameTeam(team, by)) ?? { notice: `It is now called ${team.name}.` };
  });

export const addMemberAction = async (_previous: Outcome, data: FormData): Promise<Outcome> =>
  answer(
    data,
    async ({ slug, user }, by) => (await addToTeam(slug, user, by)) ?? { notice: `Added ${user}.` },
  );

/** `id` is a team's slug and a user's id, with a space between. */
export const removeMemberAction = async (_previous: Outcome, data: FormData): Promise<Outcome> =>
  answer(data, async ({ id }, by) => {
    const [slug = "", user = ""] = id.split(" ");
    const notice = "Removed. They can no longer open the team's pastes.";
    return (await removeFromTeam(slug, user, by)) ?? { notice };
  });

export const removeAction = async (_previous: Outcome, data: FormData): Promise<Outcome> =>
  answer(data, async ({ slug, deleted }, by) => {
    const team = await findTeam(slug);
    if (!("refused" in team) && (await countTeamPastes(team.id)).deleted > Number(deleted))
      return { error: "More pastes would be deleted than this page said, so nothing was done." };
    await removeTeam(slug, by);
    return { path: "/admin/teams" };
  });
