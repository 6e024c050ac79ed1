import type { ReactNode } from "react";
import { CircleCheck, CircleMinus, TriangleAlert } from "@/components/ui/icons";
import { type Check, type Health, WINDOW_MINUTES } from "@/lib/monitoring/health";
import admin from "./admin.module.css";
import { OF_THE_SITE, OF_THIS_SERVER, type Wording } from "./health-wording";
import styles from "./health.module.css";

const STATES = {
  good: { Icon: CircleCheck, label: "Good" },
  bad: { Icon: TriangleAlert, label: "Needs attention" },
  unreachable: { Icon: TriangleAlert, label: "No answer" },
  quiet: { Icon: CircleMinus, label: "Too few reads" },
  unused: { Icon: CircleMinus, label: "Not in use" },
};

const isTrouble = ({ state }: Check): boolean => state === "bad" || state === "unreachable";

function Checks({ health, wordings }: { health: Health; wordings: Wording[] }): ReactNode {
  return (
    <ul className={admin.rows}>
      {wordings.map(({ check, name, aim, show }) => {
        const { state, value } = health[check];
        const { Icon, label } = STATES[state];
        return (
          <li key={check}>
            <div>
              <strong>{name}</strong>
              <small>{aim}</small>
            </div>
            <p className={styles.figure} data-state={state}>
              {value === undefined ? label : show(value)}
              <Icon size={20} {...(value !== undefined && { role: "img", "aria-label": label })} />
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function HealthReport({ health }: { health: Health }): ReactNode {
  const troubles = [...OF_THE_SITE, ...OF_THIS_SERVER]
    .filter(({ check }) => isTrouble(health[check]))
    .map(({ name }) => name);
  return (
    <>
      <p className={styles.summary} data-trouble={troubles.length > 0}>
        {troubles.length > 0
          ? `Needs attention: ${troubles.join(", ")}.`
          : "Nothing needs attention."}
      </p>
      <section className={admin.panel} aria-labelledby="whole-site">
        <h2 id="whole-site">The whole site</h2>
        <Checks health={health} wordings={OF_THE_SITE} />
      </section>
      <section className={admin.panel} aria-labelledby="this-server">
        <h2 id="this-server">This server alone</h2>
        <p className={admin.hint}>
          The last {WINDOW_MINUTES} minutes or so, on the server that sent this page.
        </p>
        <Checks health={health} wordings={OF_THIS_SERVER} />
      </section>
    </>
  );
}
