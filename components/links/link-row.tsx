import type { ReactNode } from "react";
import { Reason } from "@/components/abuse/reason";
import { Marked } from "@/components/mine/marked";
import { ButtonLink } from "@/components/ui/button";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { expiryInWords, visitsInWords } from "@/components/ui/format";
import { Time } from "@/components/ui/time/time";
import type { Link } from "@/lib/links/link";
import { changeLinkPath, pagePath, statsPath } from "@/lib/pastes/paths";
import { markedParts } from "@/lib/text/search/marks";
import styles from "./link-list.module.css";
import { ShareLink } from "./share-link";

type Props = { link: Link; origin: string; visits: number; query: string };

const KEPT_START = 32;
const KEPT_BEFORE_MATCH = 16;

/** A row has two lines for its target, so what lies between the start and a late match is left out. */
function upToMatch(target: string, query: string): string {
  const [first, match] = markedParts(target, query);
  const resumesAt = match && !first?.marked ? (first?.text.length ?? 0) - KEPT_BEFORE_MATCH : 0;
  return resumesAt > KEPT_START
    ? `${target.slice(0, KEPT_START)}…${target.slice(resumesAt)}`
    : target;
}

export function LinkRow({ link, origin, visits, query }: Props): ReactNode {
  const path = pagePath(link.key);
  const expiry = expiryInWords(link.expiresAt?.toISOString() ?? null);
  return (
    <li>
      <a className={styles.short} href={path} rel="noreferrer">
        {origin.replace(/^\w+:\/\//, "")}
        <strong>
          {path.slice(0, -link.code.length)}
          <Marked text={link.code} query={query} />
        </strong>
      </a>
      <div className={styles.share}>
        <ShareLink shortUrl={origin + path} code={link.code} />
      </div>
      <p className={styles.target} title={link.target}>
        <Marked text={upToMatch(link.target, query)} query={query} />
      </p>
      {link.hidden && (
        <p className={styles.hidden}>
          <strong>Hidden:</strong> <Reason text={link.hiddenReason} />{" "}
          <a href={changeLinkPath(link.code)}>Appeal</a>
        </p>
      )}
      <div className={styles.foot}>
        <small>
          {visitsInWords(visits)} ·{" "}
          {link.expiresAt ? <Time at={link.expiresAt} words={expiry} /> : expiry}
        </small>
        <ButtonLink href={statsPath(link.key)}>Statistics</ButtonLink>
        <ButtonLink href={changeLinkPath(link.code)}>Change</ButtonLink>
        <ConfirmPopover
          label="Delete"
          question={`Delete ${path}?`}
          warning="It will stop working for everyone, and its statistics go with it. Its alias cannot be used again, even by you."
          name="code"
          value={link.code}
        />
      </div>
    </li>
  );
}
