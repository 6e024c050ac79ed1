// The parts of the product that the suite calls. It is bundled, since Node runs no TypeScript.
export { forgetAddresses } from "@/lib/abuse/bans";
export { listCases } from "@/lib/abuse/cases";
export { scanRevisions } from "@/lib/abuse/scan-queue";
export { listUsers } from "@/lib/accounts/roster";
export { removeExpiredSessions } from "@/lib/accounts/sessions";
export { pruneVisits } from "@/lib/analytics/store";
export { readBacklog } from "@/lib/monitoring/backlog";
export { retryCleanup } from "@/lib/pastes/cleanup";
export { createPaste } from "@/lib/pastes/create";
export { deleteAccount } from "@/lib/pastes/delete-account";
export { listOwnPastes } from "@/lib/pastes/list";
export { openPaste } from "@/lib/pastes/open";
export { listRecent } from "@/lib/pastes/recent";
export { removeExpired } from "@/lib/pastes/remove";
export { platformSlot } from "@/lib/platform/platform";
export { readSettings } from "@/lib/platform/settings";
export { startPlatform } from "@/lib/platform/start";
