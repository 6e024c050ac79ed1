import { z } from "zod";
import { holdsAddress, LONGEST_NAME, tidyName } from "@/lib/accounts/names";
import type { ManagedTeam, TeamEntry } from "@/lib/teams/manage";
import { LONGEST_SLUG, SLUG } from "@/lib/text/slug";

export const slugField = z.object({
  slug: z
    .string()
    .regex(
      SLUG,
      `must be up to ${LONGEST_SLUG} small Latin letters, digits, - and _, and begin with a letter or a digit`,
    ),
});

export const teamName = z
  .string()
  .overwrite(tidyName)
  .min(1, "must not be empty")
  .max(LONGEST_NAME)
  .refine((name) => !holdsAddress(name), "must not hold an e-mail address");

export const teamBody = z
  .strictObject({
    name: teamName.optional().describe("By default a new team is named by its slug"),
  })
  .default({});

const ownTeamSchema = z.object({ slug: z.string(), name: z.string() });

export const ownTeamsSchema = z.object({ items: z.array(ownTeamSchema) });

const teamSchema = ownTeamSchema.extend({
  group: z.string().nullable().describe("The provider's group that it follows"),
  member_count: z.int(),
});

export const teamsSchema = z.object({ items: z.array(teamSchema) });

export const teamDetailsSchema = teamSchema.extend({
  members: z.array(
    z.object({
      user_id: z.uuid(),
      email: z.string(),
      by_provider: z.boolean().describe("They are in it through its group"),
    }),
  ),
  pastes: z
    .object({
      kept: z.int().describe("These would become private pastes of their authors"),
      deleted: z.int().describe("The authors of these are no longer in the team"),
    })
    .describe("What would become of its pastes, if it were removed"),
});

export const teamJson = (team: ManagedTeam): z.infer<typeof teamSchema> => ({
  slug: team.slug,
  name: team.name,
  group: team.group,
  member_count: team.size,
});

export const teamDetailsJson = (
  team: ManagedTeam,
  members: TeamEntry[],
  pastes: { kept: number; deleted: number },
): z.infer<typeof teamDetailsSchema> => ({
  ...teamJson(team),
  members: members.map(({ id, email, byProvider }) => ({
    user_id: id,
    email,
    by_provider: byProvider,
  })),
  pastes,
});
