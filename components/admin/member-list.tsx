import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { isVouched } from "@/lib/accounts/vouching";
import type { RosterPage } from "@/lib/accounts/roster";
import styles from "./admin.module.css";
import { MemberRow } from "./member-row";
import type { AdminAction } from "./outcome";

type Props = { page: RosterPage; search?: string; ownId: string; action: AdminAction };

export function MemberList({ page, search = "", ownId, action }: Props): ReactNode {
  const { users, next } = page;
  return (
    <section className={styles.panel} aria-labelledby="members">
      <h2 id="members">Members</h2>
      <search>
        <form className={styles.search}>
          <input
            name="q"
            type="search"
            aria-label="Search by address"
            placeholder="Search by address"
            maxLength={254}
            autoCapitalize="none"
            defaultValue={search}
          />
          <Button>Search</Button>
        </form>
      </search>
      {users.length === 0 ? (
        <p className={styles.hint}>No member matches.</p>
      ) : (
        <ul className={styles.members}>
          {users.map((user) => (
            <MemberRow
              key={user.id}
              user={user}
              isVouched={isVouched(user)}
              isOwn={user.id === ownId}
              action={action}
            />
          ))}
        </ul>
      )}
      {next && (
        <ButtonLink href={`/admin?${new URLSearchParams({ q: search, cursor: next }).toString()}`}>
          Earlier members
        </ButtonLink>
      )}
    </section>
  );
}
