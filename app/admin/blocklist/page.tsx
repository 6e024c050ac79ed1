import type { ReactNode } from "react";
import {
  blockAction,
  liftAccountBanAction,
  liftBanAction,
  unblockAction,
} from "@/app/admin/restriction-actions";
import { BlockForm } from "@/components/admin/block-form";
import { RestrictionList, type RestrictionRow } from "@/components/admin/restriction-list";
import { Facts } from "@/components/ui/facts";
import { Time } from "@/components/ui/time/time";
import { ADDRESS_DAYS, listAccountBans, listAddressBans } from "@/lib/abuse/bans";
import { faultOf, nameOf } from "@/lib/abuse/blocked-entry";
import { listBlocked } from "@/lib/abuse/blocklist";
import type { Made } from "@/lib/abuse/restrict";
import { requireAdmin } from "@/lib/web/auth/signed-in";

function rowOf(
  id: string,
  name: string,
  made: Made,
  ...facts: (string | undefined)[]
): RestrictionRow {
  const note = [...facts, <Time key="at" at={made.createdAt} exact />, made.createdBy];
  return { id, name, label: made.label, note: <Facts of={note} /> };
}

export default async function BlocklistPage(): Promise<ReactNode> {
  await requireAdmin();
  const [blocked, addresses, accounts] = await Promise.all([
    listBlocked(),
    listAddressBans(),
    listAccountBans(),
  ]);
  return (
    <>
      <BlockForm action={blockAction} />
      <RestrictionList
        title="Blocked"
        verb="Unblock"
        action={unblockAction}
        rows={blocked.map((entry) => {
          const fault = faultOf(entry);
          const warning = fault && `To work, it ${fault}`;
          return rowOf(`${entry.kind} ${entry.value}`, nameOf(entry), entry, warning, entry.kind);
        })}
      />
      <RestrictionList
        title="Banned addresses"
        hint={`Only a keyed hash of each is kept, for ${ADDRESS_DAYS} days.`}
        verb="Lift"
        action={liftBanAction}
        rows={addresses.map((ban) => rowOf(ban.addressHash, ban.addressHash.slice(0, 8), ban))}
      />
      <RestrictionList
        title="Banned accounts"
        verb="Enable"
        action={liftAccountBanAction}
        rows={accounts.map((ban) => rowOf(ban.userId, ban.email, ban))}
      />
    </>
  );
}
