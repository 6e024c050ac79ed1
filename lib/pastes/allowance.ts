import { type Charge, EVERYONE } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import type { Actor } from "./actor";

/** The most that one paste may hold: all its files, uncompressed. */
export const maxPasteBytes = (): number => platform().settings.GUEST_MAX_BYTES;

/** Guests have a pool of their own within the site's, so that they cannot crowd members out. */
export const createCharges = (actor: Actor): Charge[] => [
  ["guestPastes", actor.network],
  ["allGuestPastes", EVERYONE],
  ["allPastes", EVERYONE],
];
