import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import type { Plan } from "@/lib/accounts/member";

export const PLAN_NAMES: Record<Plan, string> = { free: "Free", paid: "Paid", admin: "Admin" };

export function PlanField({ plan }: { plan?: string }): ReactNode {
  return (
    <Field label="Plan">
      {(id) => (
        <select key={plan} id={id} name="plan" defaultValue={plan}>
          {Object.entries(PLAN_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
