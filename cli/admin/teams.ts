import type { Command } from "commander";
import { SetupError } from "@/lib/platform/setup-error";
import { removalWarning } from "@/lib/teams/removal-warning";
import { teamDetailsSchema, teamsSchema } from "@/lib/web/admin/team-json";
import { type AdminClient, call, NO_BODY } from "./admin-client";

const teamPath = (slug: string): string => `/teams/${encodeURIComponent(slug)}`;

export function addTeamCommands(admin: Command, site: AdminClient): void {
  const team = admin.command("team").description("make teams, and choose their members");

  const changeMembers = (method: string, said: string) => (slug: string, users: string[]) =>
    site.reach(async (ask) => {
      for (const user of users) {
        await call(ask, NO_BODY, method, `${teamPath(slug)}/members/${encodeURIComponent(user)}`);
        site.print({ team: slug, user }, `${user} ${said} ${slug}.`);
      }
    });

  team
    .command("list")
    .description("list the teams: slug, number of members, and name")
    .action(async () => {
      for (const each of (await site.callOnce(teamsSchema, "GET", "/teams")).items)
        site.print(
          each,
          `${each.slug.padEnd(24)} ${String(each.member_count).padStart(4)}  ${each.name}`,
        );
    });
  team
    .command("make <slug> [name]")
    .description("make a team, or give one a new name")
    .action(async (slug: string, name?: string) => {
      await site.callOnce(NO_BODY, "PUT", teamPath(slug), { name });
      site.print({ team: slug }, `The team ${slug} is ready.`);
    });
  team
    .command("members <slug>")
    .description("list a team's members")
    .action(async (slug: string) => {
      const { members } = await site.callOnce(teamDetailsSchema, "GET", teamPath(slug));
      for (const each of members)
        site.print(each, `${each.by_provider ? "by group" : "by hand "}  ${each.email}`);
    });
  team
    .command("add <slug> <user...>")
    .description("add members to a team, by address or id")
    .action(changeMembers("PUT", "is in"));
  team
    .command("remove <slug> <user...>")
    .description("take members out of a team; they lose its pastes at once")
    .action(changeMembers("DELETE", "is out of"));
  team
    .command("delete <slug>")
    .description("say what would become of a team's pastes, and with --yes remove the team")
    .option("--yes", "go ahead")
    .action((slug: string, { yes }: { yes?: true }) =>
      site.reach(async (ask) => {
        const { pastes, group } = await call(ask, teamDetailsSchema, "GET", teamPath(slug));
        if (!yes) throw new SetupError(`${removalWarning(pastes, group)} To go ahead, add --yes.`);
        await call(ask, NO_BODY, "DELETE", teamPath(slug));
        site.print({ team: slug }, `The team ${slug} is removed.`);
      }),
    );
}
