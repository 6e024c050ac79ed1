import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { LockKeyhole } from "@/components/ui/icons";
import { gateWords } from "@/lib/pastes/gate-words";
import { pagePath, rawPath } from "@/lib/pastes/paths";
import type { Gate } from "@/lib/pastes/protection";
import styles from "./encrypted.module.css";

type Props = { origin: string; pasteKey: string; gate?: Gate; needsToken: boolean };

function commandsFor({ origin, pasteKey, gate, needsToken }: Props): string {
  const curl = [
    "curl -f -o paste.age",
    '-H "X-Key-Proof: $(printf %s "$KEY" | sha256sum)"',
    gate?.locked && '-H "X-Password: $PASSWORD"',
    needsToken && '-H "Authorization: Bearer $TOKEN"',
    origin + rawPath(pasteKey),
  ];
  return [
    curl.filter(Boolean).join(" \\\n  "),
    'echo "AGE-SECRET-KEY-$KEY" |\n  age -d -i - -o paste.zip paste.age',
    "unzip paste.zip -d paste",
  ].join("\n");
}

/** It offers no Reveal, since a reading would be used for a file that this page cannot open. */
export function WithoutScript(props: Props): ReactNode {
  const { origin, pasteKey, gate } = props;
  return (
    <noscript>
      <Card title="This paste is encrypted" icon={<LockKeyhole />}>
        <p>
          A browser needs JavaScript to decrypt it. You can also read it in a terminal. Set KEY to
          what follows “#k=” in your link, and use <a href="/docs">the client</a>:
        </p>
        <pre
          className={styles.commands}
        >{`offcut get "${origin}${pagePath(pasteKey)}#k=$KEY"`}</pre>
        <p>Or use curl and age:</p>
        <pre className={styles.commands}>{commandsFor(props)}</pre>
        {gate && <p>{gateWords(gate, "title").join(". ")}.</p>}
      </Card>
    </noscript>
  );
}
