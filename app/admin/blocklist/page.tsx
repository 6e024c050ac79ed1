import type { ReactNode } from "react";
import { blockAction, liftBanAction, unblockAction } from "@/app/admin/restriction-actions";
import { BlockForm } from "@/components/admin/block-form";
import { RestrictionList } from "@/components/admin/restriction-list";
import { formatTime } from "@/components/ui/format";
import { ADDRESS_DAYS, listBans } from "@/lib/abuse/bans";
import { listBlocked } from "@/lib/abuse/blocklist";
import { requireAdmin } from "@/lib/http/auth/signed-in";

export default async function BlocklistPage(): Promise<ReactNode> {
  await requireAdmin();
  const [blocked, bans] = await Promise.all([listBlocked(), listBans()]);
  return (
    <>
      <BlockForm action={blockAction} />
      <RestrictionList
        title="Blocked"
        verb="Unblock"
        action={unblockAction}
        rows={blocked.map(({ kind, value }) => ({
          id: `${kind} ${value}`,
          name: value,
          note: kind,
        }))}
      />
      <RestrictionList
        title="Banned addresses"
        hint={`Only a keyed hash of each is kept, for ${ADDRESS_DAYS} days. To let a banned account back in, enable it under Members.`}
        verb="Lift"
        action={liftBanAction}
        rows={bans.map(({ addressHash, since }) => ({
          id: addressHash,
          name: addressHash.slice(0, 8),
          note: `since ${formatTime(since.toISOString())}`,
        }))}
      />
    </>
  );
}
