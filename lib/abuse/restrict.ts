import type { Restriction, RestrictionKind } from "@/lib/generated/prisma/client";
import { cleanLabel } from "@/lib/pastes/names";
import { platform } from "@/lib/platform/platform";

/** Why, when and by whom an entry or a ban was made. */
export type Made = Pick<Restriction, "label" | "createdAt" | "createdBy">;

type Wanted = { kind: RestrictionKind; value: string; label?: string };

/** Says whether it is new. One that exists keeps its maker and its date, and takes a new label. */
export async function restrict({ kind, value, ...given }: Wanted, by: string): Promise<boolean> {
  const { restriction } = platform().db;
  const label = cleanLabel(given.label);
  const { count } = await restriction.createMany({
    data: { kind, value, label, createdBy: by },
    skipDuplicates: true,
  });
  if (count === 0 && label)
    await restriction.updateMany({ where: { kind, value }, data: { label } });
  return count > 0;
}
