import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Link2 } from "@/components/ui/icons";
import { Time } from "@/components/ui/time/time";
import type { Link } from "@/lib/links/link";
import { reportPath } from "@/lib/pastes/paths";
import { ContinueLink } from "./continue-link";
import styles from "./link-destination.module.css";

/** The host stays in ASCII, where no letter can pass for another alphabet's. */
export function LinkDestination({ link }: { link: Link }): ReactNode {
  return (
    <Card title="This short link leads to" icon={<Link2 />}>
      <strong className={styles.host}>{new URL(link.target).host}</strong>
      <code className={styles.address}>{link.target}</code>
      <p>
        A member of this site chose that address. Continue only if you trust it.
        {link.expiresAt && (
          <>
            {" "}
            The short link expires <Time at={link.expiresAt} exact />.
          </>
        )}
      </p>
      <ContinueLink target={link.target} />
      <ButtonLink look="quiet" href={reportPath(link.key)} rel="nofollow">
        Report this link
      </ButtonLink>
    </Card>
  );
}
