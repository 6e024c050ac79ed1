import type { ReactNode } from "react";
import { GoogleAdvisory, Reason } from "@/components/abuse/reason";
import { Facts } from "@/components/ui/facts";
import { Time } from "@/components/ui/time/time";
import type { CaseFile } from "@/lib/abuse/cases";
import { gateWords } from "@/lib/pastes/gate-words";
import { isLinkKey } from "@/lib/pastes/key";
import { lineId, pagePath } from "@/lib/pastes/paths";
import styles from "./case.module.css";

const HIDDEN = {
  scanner: "Hidden by a scanner",
  reports: "Hidden by reports",
  moderator: "Hidden by a moderator",
};

/** As in "File 2, lines 7, 9: 2 cards". Captured whole, so that a split keeps it. */
const PLACES = /(File \d+, lines? \d+(?:, \d+)*)/;

function linkLines(place: string, page: string): ReactNode {
  const [, start, file, lines = ""] = /^(File (\d+), lines? )(.*)/.exec(place) ?? [];
  const links = lines.split(", ").map((line, index) => [
    index > 0 && ", ",
    <a key={line} href={`${page}#${lineId(Number(file) - 1, Number(line))}`}>
      {line}
    </a>,
  ]);
  return [start, links];
}

/** A scanner's evidence, with each line that it names as a link into the text on `page`. */
function Evidence({ text, page }: { text: string; page: string }): ReactNode {
  return text.split(PLACES).map((part, index) => (index % 2 ? linkLines(part, page) : part));
}

type Props = {
  file: CaseFile;
  mostReports?: number;
  /** Where its text is, unless on this page. */
  page?: string;
};

/** A paste's standing, and all that is said for and against it. */
export function CaseSummary({ file, mostReports, page = "" }: Props): ReactNode {
  const { paste, hiddenBy, appeal, findings, reportCount } = file;
  const reports = file.reports.slice(0, mostReports);
  const facts = [
    isLinkKey(paste.key) ? `short link ${pagePath(paste.key)}` : paste.visibility,
    ...gateWords(paste.gate, "toModerator"),
    ...(paste.gate.encrypted ? [`encrypted, ${file.keyGiven ? "key given" : "no key given"}`] : []),
    `by ${file.ownerEmail ?? "a guest"}`,
    <Time key="at" at={paste.createdAt} exact />,
  ];
  const statement = (key: string, label: string, text: ReactNode): ReactNode => (
    <div key={key}>
      <dt>{label}</dt>
      <dd dir="auto">{text}</dd>
    </div>
  );
  return (
    <>
      <p className="fine-print">
        <strong className={styles.standing} data-hidden={paste.hidden}>
          {hiddenBy ? HIDDEN[hiddenBy] : "Visible"}
        </strong>{" "}
        · <Facts of={facts} />
      </p>
      <dl className={styles.evidence}>
        {(hiddenBy === "moderator" || (hiddenBy && !page)) &&
          statement("reason", "Reason given", <Reason text={paste.hiddenReason} />)}
        {appeal && statement("appeal", "Appeal", appeal)}
        {findings.map(({ scanner, revision, evidence }, index) => {
          const current = revision === paste.revision;
          const when = current ? "" : " (earlier revision)";
          const shown =
            current && !isLinkKey(paste.key) ? <Evidence text={evidence} page={page} /> : evidence;
          return statement(
            `finding ${index}`,
            `Scanner: ${scanner.replace("_", " ")}${when}`,
            scanner === "safe-browsing" ? (
              <>
                {shown}. <GoogleAdvisory />
              </>
            ) : (
              shown
            ),
          );
        })}
        {reports.map(({ reason, details, repeat }, index) => {
          const kind = repeat > 0 ? "Further report from one address" : "Report";
          return statement(`report ${index}`, `${kind}: ${reason.replace("_", " ")}`, details);
        })}
      </dl>
      {reportCount > 1 && <p className="fine-print">Reported from {reportCount} addresses</p>}
    </>
  );
}
