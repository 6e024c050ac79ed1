import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/form/field";
import type { Plan } from "@/lib/accounts/member";

export const PLAN_NAMES: Record<Plan, string> = { free: "Free", paid: "Paid", admin: "Admin" };

export function PlanField({ plan }: { plan?: string }): ReactNode {
  return (
    <SelectField key={plan} label="Plan" name="plan" options={PLAN_NAMES} defaultValue={plan} />
  );
}
