import type { ReactNode } from "react";
import styles from "@/components/admin/admin.module.css";
import { TeamForm } from "@/components/admin/team-form";
import { Facts } from "@/components/ui/facts";
import { counted } from "@/components/ui/format";
import { listTeams } from "@/lib/teams/manage";
import { requireAdmin } from "@/lib/web/auth/signed-in";
import { makeAction } from "./actions";

export default async function TeamsPage(): Promise<ReactNode> {
  await requireAdmin();
  const teams = await listTeams();
  return (
    <>
      <TeamForm
        title="Make a team"
        hint="Its members read and edit its pastes. The slug names it in links and commands, and cannot be changed."
        fields={[
          { label: "Name", name: "name", required: true, dir: "auto" },
          { label: "Slug", name: "slug", placeholder: "From the name", autoCapitalize: "none" },
        ]}
        submit="Make team"
        action={makeAction}
      />
      <section className={styles.panel} aria-labelledby="teams">
        <h2 id="teams">Teams</h2>
        {teams.length === 0 && <p className={styles.hint}>None yet.</p>}
        <ul className={styles.rows}>
          {teams.map(({ slug, name, group, size }) => (
            <li key={slug}>
              <div>
                <a className={styles.title} href={`/admin/teams/${slug}`}>
                  <bdi>{name}</bdi>
                </a>
                <small>
                  <Facts of={[slug, counted(size, "member"), group && "follows a group"]} />
                </small>
              </div>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
