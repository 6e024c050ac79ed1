import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { refusedPage } from "@/app/edit/refused-page";
import { MemberZone } from "@/components/account/member-zone";
import { Changes, ChangesSince } from "@/components/history/changes";
import { DecryptedRevision } from "@/components/history/decrypted-revision";
import { DestroyedNotice } from "@/components/history/destroyed-notice";
import styles from "@/components/history/history.module.css";
import { LinkWithKey } from "@/components/history/link-with-key";
import { ReloadOnReturn } from "@/components/history/reload-on-return";
import { RevisionFiles } from "@/components/history/revision-files";
import { RevisionForm } from "@/components/history/revision-form";
import { RevisionList } from "@/components/history/revision-list";
import { titleOf } from "@/components/reader/heading/titles";
import { namesInTeam } from "@/lib/accounts/names";
import { compareFiles } from "@/lib/pastes/compare";
import { inspectOwnPaste, listRevisions, openRevision } from "@/lib/pastes/history";
import { historyPath, pagePath } from "@/lib/pastes/paths";
import type { ReviseRefusal } from "@/lib/pastes/refusal";
import { isDamaged } from "@/lib/pastes/sealed-text";
import { currentActor } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { changeRevision, revisionAction } from "./actions";
import { destructionIn } from "./destruction-query";

export const metadata: Metadata = { ...FORM_METADATA, title: "History" };

type Props = { params: Promise<{ key: string }>; searchParams: Promise<{ revision?: string }> };

async function found<Value extends object>(asked: Promise<Value | ReviseRefusal>): Promise<Value> {
  const outcome = await asked;
  return "refused" in outcome ? notFound() : outcome;
}

export default async function HistoryPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ key }, query, actor] = await Promise.all([params, searchParams, currentActor()]);
  const member = actor.member ?? notFound();
  const paste = await found(inspectOwnPaste(key, actor));
  const { encrypted } = paste.gate;
  const revisions = await found(listRevisions(key, member));
  const numbers = revisions.map(({ number }) => number);
  const asked = Number(query.revision ?? paste.revision);
  const isGone =
    Number.isInteger(asked) && asked > 0 && asked < paste.revision && !numbers.includes(asked);
  const wanted = isGone ? paste.revision : asked;
  const chosen = revisions.find(({ number }) => number === wanted) ?? notFound();
  const destruction = destructionIn(query, numbers);
  const earlier = revisions.find(({ number }) => number < wanted);
  const files = await openRevision(key, wanted, actor);
  if ("refused" in files) return refusedPage(files, historyPath(key, wanted));
  const before = earlier && !encrypted ? await openRevision(key, earlier.number, actor) : [];
  if ("refused" in before) return refusedPage(before, historyPath(key, wanted));
  const makers = revisions.map(({ byId }) => byId);
  const isShared = paste.team !== null || makers.some((id) => id !== member.id);
  const nameOf = isShared ? await namesInTeam(makers) : undefined;

  return (
    <div className={styles.history}>
      <h1>
        History of{" "}
        <LinkWithKey href={pagePath(key)} dir="auto">
          {encrypted ? "an encrypted paste" : titleOf(paste)}
        </LinkWithKey>
      </h1>
      <ReloadOnReturn />
      {destruction && (
        <DestroyedNotice
          pasteKey={key}
          destruction={destruction}
          currentFiles={paste.files}
          encrypted={encrypted}
        />
      )}
      {isGone && (
        <output className={styles.notice}>Revision {asked} is no longer in the history.</output>
      )}
      <MemberZone>
        <RevisionList pasteKey={key} revisions={revisions} chosen={chosen} nameOf={nameOf} />
      </MemberZone>
      <div className={styles.revision}>
        {chosen.current ? (
          <h2>Revision {wanted}, which readers see</h2>
        ) : (
          <RevisionForm
            pasteKey={key}
            revision={wanted}
            mayDestroy={paste.may.keep || chosen.byId === member.id}
            action={revisionAction}
            change={changeRevision}
            encrypted={encrypted}
          />
        )}
        <RevisionFiles pasteKey={key} revision={wanted} files={files} encrypted={encrypted} />
        {encrypted ? (
          !files.some(isDamaged) && (
            <DecryptedRevision
              key={wanted}
              pasteKey={key}
              revision={wanted}
              earlier={earlier?.number}
            />
          )
        ) : (
          <>
            <ChangesSince earlier={earlier?.number} />
            {[...before, ...files].some(isDamaged) ? (
              <p>The changes cannot be shown, because some of the text is damaged on the server.</p>
            ) : (
              <Changes changes={await compareFiles(before, files)} />
            )}
          </>
        )}
      </div>
    </div>
  );
}
