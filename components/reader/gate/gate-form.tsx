import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { InputField } from "@/components/ui/form/field";
import type { Form } from "@/components/ui/form/use-form";
import { Flame, Lock } from "@/components/ui/icons";
import { useSecretFragment } from "@/components/ui/use-hash";
import { useHydrated } from "@/components/ui/use-hydrated";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { gateWords } from "@/lib/pastes/gate-words";
import { reportPath } from "@/lib/pastes/paths";
import type { Gate } from "@/lib/pastes/protection";
import styles from "./gate-form.module.css";
import { TapShield } from "./tap-shield";

type Props = { segment: string; gate: Gate; form: Form; complaint?: string };

export function GateForm({ segment, gate, form, complaint }: Props): ReactNode {
  const { locked, burns } = gate;
  useLeaveWarning(burns && form.pending);
  const secretFragment = useSecretFragment();
  const hydrated = useHydrated();
  return (
    <Card title={gateWords(gate, "title")[0] ?? ""} icon={locked ? <Lock /> : <Flame />}>
      {gateWords(gate, "toReader").map((words) => (
        <p key={words}>{words}</p>
      ))}
      <form {...form.props}>
        <input type="hidden" name="key" value={segment} />
        {burns && <input type="hidden" name="burns" />}
        {locked && (
          <InputField
            label="Password"
            type="password"
            name="password"
            autoComplete="off"
            required
            autoFocus
          />
        )}
        <Button look="primary" disabled={form.pending}>
          {burns ? "Reveal" : "Unlock"}
        </Button>
        {/* Under the button, which must not move. Cleared while sending, so that the same
            complaint twice is seen and heard twice. */}
        <Alert>{form.pending ? undefined : (form.failure ?? complaint)}</Alert>
        {/* A browser that posts the form itself would drop the first answer for the second. */}
        {burns && !hydrated && <TapShield when="pressed" />}
        {form.pending && <TapShield when="rendered" />}
      </form>
      <div className={styles.report}>
        <ButtonLink look="quiet" href={reportPath(segment) + secretFragment} rel="nofollow">
          Report
        </ButtonLink>
      </div>
    </Card>
  );
}
