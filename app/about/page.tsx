import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Audience } from "./audience";
import { GoogleAdvisory } from "@/components/abuse/reason";
import { ADDRESS_DAYS } from "@/lib/abuse/bans";
import { guestsMayPaste } from "@/lib/pastes/allowance";
import { whyNoEncryption } from "@/lib/pastes/encrypted";
import { platform } from "@/lib/platform/platform";
import styles from "./about.module.css";
import { Limits } from "./limits";

export const metadata: Metadata = { title: "About" };

function linkTo(contact: string): string | undefined {
  if (/^(https?:\/\/|mailto:)\S+$/.test(contact)) return contact;
  return /^[^\s@]+@[^\s@]+$/.test(contact) ? `mailto:${contact}` : undefined;
}

function Contact({ contact }: { contact?: string }): ReactNode {
  if (!contact) return "The operator has given no contact.";
  const href = linkTo(contact);
  return href ? <a href={href}>{contact}</a> : contact;
}

export default function AboutPage(): ReactNode {
  const { settings } = platform();
  const { SITE_NAME, TERMS_URL, CONTACT, CLAMD_URL, SAFE_BROWSING_KEY, REPORT_WEBHOOK_URL } =
    settings;
  const offersEncryption = settings.ENCRYPTION !== "off";
  return (
    <div className={styles.about}>
      <h1>About this site</h1>
      <p>
        Paste text, get a link. {SITE_NAME === "Offcut" ? "This site" : <bdi>{SITE_NAME}</bdi>} runs
        Offcut.
      </p>
      {TERMS_URL && (
        <p>
          Its{" "}
          <a href={TERMS_URL} rel="noreferrer">
            terms of use
          </a>{" "}
          apply to everyone here.
        </p>
      )}

      <h2>Who can use it</h2>
      <Audience />

      <h2>Contact</h2>
      <p>
        <Contact contact={CONTACT} />
      </p>
      <p>
        To report a paste, choose More, then Report, on its page. To see where a short link leads,
        or to report it, add a + to its end.
      </p>

      <h2>What the server can read</h2>
      <p>
        Everything that you paste{offersEncryption && ", unless you encrypt it yourself"}. Text is
        stored encrypted, but the server holds the keys, so whoever runs it could read it: private,
        password and burn pastes too. Titles and file names are not encrypted. The moderators' pages
        never show a private paste, or a team's. They show a password or burn paste only while a
        report, an appeal or a scanner's finding about it is waiting.
      </p>
      {offersEncryption && (
        <p>
          {guestsMayPaste() && !whyNoEncryption(null) ? "Anyone" : "Members"} can choose Encrypt in
          the editor. The text, title and file names are then encrypted in the browser, and the key
          is only in the link. The server cannot read or scan such a paste, and a lost link is a
          lost paste. A moderator can read it only if a reporter adds the key. You still trust this
          site to send honest script.
        </p>
      )}

      <h2>What is scanned</h2>
      <p>
        Every paste and edit that the server can read is scanned on this site's servers for lists of
        credentials, dumps of personal data, malware, link spam and whatever the operator has
        blocked. A paste that is caught is hidden. Its author can see why, and appeal. The address
        that a short link leads to is checked in the same way, and again while the link is in use.
      </p>
      {CLAMD_URL && <p>The text is also sent to the operator's ClamAV virus scanner.</p>}
      {SAFE_BROWSING_KEY && (
        <p>
          Links are checked with Google Safe Browsing, except those in private, password and burn
          pastes. Google gets four bytes of a hash of each, and never the link. <GoogleAdvisory />
        </p>
      )}
      {!CLAMD_URL && !SAFE_BROWSING_KEY && <p>Nothing is sent to an outside scanner.</p>}
      {REPORT_WEBHOOK_URL && (
        <p>
          When a paste is reported, hidden or appealed, its link goes to a service that notifies the
          operator. Its text does not.
        </p>
      )}

      <h2>What is counted</h2>
      <p>
        Visits to members' pastes and short links are counted, for their owner to see.{" "}
        {guestsMayPaste() && "Visits to guests' pastes are not. "}Counting sets no cookie, runs no
        script and stores no address.
      </p>
      <p>
        Only totals are kept: by time, by country where the site's network provider names it, and by
        the host name of the referring site. To estimate how many different people came, a few bytes
        of a keyed hash of your network address and browser's name go into a summary, which differs
        for each paste and link. The owner sees only the number.
      </p>

      <h2>Your address</h2>
      <p>
        When you paste or report, a keyed hash of your network address is kept for {ADDRESS_DAYS}{" "}
        days, so that abuse can be stopped. The address itself is not kept with it.
      </p>

      <h2>Limits</h2>
      <Limits />
    </div>
  );
}
