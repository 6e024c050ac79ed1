import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import styles from "./site-frame.module.css";

function SiteHeader({ accountLink }: { accountLink: ReactNode }): ReactNode {
  return (
    <header className={styles.header}>
      <a className={styles.brand} href="/">
        Offcut
      </a>
      <nav className={styles.links} aria-label="Site">
        <ButtonLink href="/mine" look="quiet">
          My pastes
        </ButtonLink>
        <ButtonLink href="/" look="quiet">
          <Plus aria-hidden /> <span className={styles.label}>New paste</span>
        </ButtonLink>
        {accountLink}
      </nav>
    </header>
  );
}

function SiteFooter(): ReactNode {
  return (
    <footer>
      <a href="/recent">Recent</a>
      <a href="/docs">Tools</a>
      <a href="/docs/api">API</a>
      <a href="/delete">Delete a paste</a>
      <a href="/about">About</a>
    </footer>
  );
}

type Props = { accountLink: ReactNode; children: ReactNode };

export function SiteFrame({ accountLink, children }: Props): ReactNode {
  return (
    <>
      <SiteHeader accountLink={accountLink} />
      <main>{children}</main>
      <SiteFooter />
    </>
  );
}
