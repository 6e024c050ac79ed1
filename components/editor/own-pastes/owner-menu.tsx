import { type ReactNode, useId, useRef, useState } from "react";
import { createPortal } from "react-dom";
import menuStyles from "@/components/reader/actions/actions.module.css";
import { Button, ButtonLink } from "@/components/ui/button";
import {
  ChartColumn,
  History,
  Link2,
  Lock,
  Pencil,
  Settings2,
  Trash2,
} from "@/components/ui/icons";
import { useSecretFragment } from "@/components/ui/use-hash";
import { editPath, historyPath, pagePath, shortenPath, statsPath } from "@/lib/pastes/paths";
import type { OwnerView } from "@/lib/web/view/owner-view";
import { DeleteDialog, leaveDeleted } from "./delete-paste";
import styles from "./owner-menu.module.css";
import { restrictionOf } from "./restriction";

type Props = { pasteKey: string; owned: OwnerView; isLive?: boolean };

export function OwnerMenu({ pasteKey: key, owned, isLive }: Props): ReactNode {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [deleting, setDeleting] = useState(false);
  const secretFragment = useSecretFragment();
  const restriction = restrictionOf(owned);

  function keep(): void {
    setDeleting(false);
    opener.current?.focus();
  }

  return (
    <section className={styles.owner} aria-label="Owner's actions">
      {!isLive && <ButtonLink href={editPath(key) + secretFragment}>Edit</ButtonLink>}
      <Button
        type="button"
        ref={opener}
        popoverTarget={id}
        title={owned.may.move ? "Manage your paste" : "Manage your team’s paste"}
      >
        {restriction ? <Lock aria-hidden /> : <Settings2 aria-hidden />}
        <span className={styles.label}>{restriction?.mark ?? "Manage"}</span>
      </Button>
      <div id={id} popover="auto" className={menuStyles.menu}>
        {restriction && <small>{restriction.note}</small>}
        {isLive ? (
          <small>You can edit it once it has ended.</small>
        ) : (
          <>
            <a href={editPath(key) + secretFragment}>
              <Pencil aria-hidden /> Edit
            </a>
            <a href={historyPath(key) + secretFragment}>
              <History aria-hidden /> History
            </a>
          </>
        )}
        <a href={statsPath(key)}>
          <ChartColumn aria-hidden /> Statistics
        </a>
        {(owned.isPublic || secretFragment) && (
          <a href={shortenPath(location.origin + pagePath(key)) + secretFragment}>
            <Link2 aria-hidden /> Short link
          </a>
        )}
        {owned.may.keep && (
          <button type="button" popoverTarget={id} onClick={() => setDeleting(true)}>
            <Trash2 aria-hidden /> Delete
          </button>
        )}
      </div>
      {/* Out of reach of the title's styles. */}
      {deleting &&
        createPortal(
          <DeleteDialog paste={{ key }} onClose={keep} onDeleted={leaveDeleted} />,
          document.body,
        )}
    </section>
  );
}
