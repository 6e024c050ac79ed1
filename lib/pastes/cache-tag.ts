import { platform } from "@/lib/platform/platform";

/** Marks every cached answer about a paste. Not its key, since tags end up in CDNs' logs. */
export const cacheTagOf = (key: string): string => platform().keyring.pseudonym("tag", key);

/** Marks the answers about a live paste that its next append makes stale. */
export const growthTagOf = (key: string): string => platform().keyring.pseudonym("growth", key);

/** In place of a paste's key, for the cache tag that all of one member's signed pastes share. */
export const signerKeyOf = (userId: string): string => `signer/${userId}`;
