"use client";

import { type ReactNode, useEffect, useState } from "react";
import { BulkBar } from "@/components/mine/bulk-actions";
import { NoPastesYet } from "@/components/mine/empty-list";
import { ListForm, Tick } from "@/components/mine/list-form";
import mine from "@/components/mine/mine.module.css";
import { pastesInWords, type Report } from "@/components/mine/report";
import rows from "@/components/mine/rows.module.css";
import { expiryInWords } from "@/components/ui/format";
import { Time } from "@/components/ui/time/time";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { pagePath } from "@/lib/pastes/paths";
import { deletePaste } from "./delete-paste";
import styles from "./own-paste-list.module.css";
import { type OwnPaste, ownPastes } from "./own-pastes";

export function nameOf({ title, burns, locked, encrypted }: OwnPaste): string {
  if (encrypted) return "Encrypted paste";
  if (burns) return "Burn-after-reading paste";
  return locked ? "Password-protected paste" : (title ?? "Untitled");
}

function OwnPasteRow({ paste }: { paste: OwnPaste }): ReactNode {
  return (
    <li className={`${rows.row} ${rows.brief}`}>
      <Tick pasteKey={paste.key} name={nameOf(paste)} />
      <a className={rows.open} href={pagePath(paste.key)}>
        <strong dir="auto">{nameOf(paste)}</strong>
      </a>
      <span className={rows.facts}>
        {paste.encrypted && "Needs its link · "}
        {expiryInWords(paste.expiresAt)}
      </span>
      <span className={rows.time}>
        <Time at={paste.createdAt} />
      </span>
    </li>
  );
}

export function OwnPasteList(): ReactNode {
  const [pastes, setPastes] = useState<OwnPaste[]>();
  const refresh = (): void => setPastes(ownPastes());
  // oxlint-disable-next-line react/set-state-in-effect -- The first render must match the server's.
  useEffect(() => setPastes(ownPastes()), []);
  useWindowEvent("storage", refresh);

  async function deleteTicked(_report: Report, form: FormData): Promise<Report> {
    if (form.get("intent") !== "delete") return {};
    const ticked = ownPastes().filter(({ key }) => form.getAll("key").includes(key));
    for (const paste of ticked) {
      const error = await deletePaste(paste);
      refresh();
      if (error) return { error: `“${nameOf(paste)}” was not deleted. ${error}` };
    }
    return { done: `Deleted ${pastesInWords(ticked.length)}.` };
  }

  return (
    <section className={styles.page}>
      <h1>My pastes</h1>
      <p>Only this browser knows this list. Clearing its data forgets it, but deletes no paste.</p>
      <p>
        <a href="/sign-in?next=/mine">Sign in</a> to find your pastes on any device, edit them and
        keep them private.
      </p>
      <noscript>The list needs JavaScript.</noscript>
      {pastes && (
        <div className={mine.screen}>
          <ListForm
            action={deleteTicked}
            status={
              pastes.length > 0 && <p className={mine.status}>{pastesInWords(pastes.length)}.</p>
            }
            empty={<NoPastesYet>Pastes that you make in this browser appear here.</NoPastesYet>}
            bar={<BulkBar />}
          >
            {pastes.map((paste) => (
              <OwnPasteRow key={paste.key} paste={paste} />
            ))}
          </ListForm>
        </div>
      )}
    </section>
  );
}
