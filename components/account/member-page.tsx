import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import type { Member } from "@/lib/accounts/member";
import { signOutAction } from "@/lib/web/auth/sign-out-action";
import styles from "./member-page.module.css";
import { MemberZone } from "./member-zone";

const SECTIONS = {
  "/mine": "My pastes",
  "/teams": "Teams",
  "/links": "Links",
  "/account": "Account",
  "/admin": "Admin",
};

type Props = {
  member: Member;
  title: string;
  /** The section to mark in the navigation. */
  current?: keyof typeof SECTIONS;
  /** For a list that needs the whole screen. Its section in the navigation serves as its heading. */
  wide?: boolean;
  children: ReactNode;
};

/** The frame of every member's page. It holds a form, so its page needs `FORM_METADATA`. */
export function MemberPage({ member, title, current, wide, children }: Props): ReactNode {
  const leftOut = [member.plan !== "admin" && "/admin", !member.teamIds?.length && "/teams"];
  const sections = Object.entries(SECTIONS).filter(([path]) => !leftOut.includes(path));
  return (
    <>
      <nav className={styles.sections} aria-label="Member">
        {sections.map(([path, label]) => (
          <ButtonLink key={path} href={path} look="quiet" aria-current={path === current && "page"}>
            {label}
          </ButtonLink>
        ))}
        <form action={signOutAction}>
          <Button look="quiet">Sign out</Button>
        </form>
      </nav>
      <div className={styles.page} data-wide={wide}>
        <h1 className={wide ? "visually-hidden" : undefined}>{title}</h1>
        <MemberZone>{children}</MemberZone>
      </div>
    </>
  );
}
