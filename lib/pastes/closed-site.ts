import { platform } from "@/lib/platform/platform";
import type { Actor } from "./actor";

export const SIGN_IN_REQUIRED = { refused: "sign_in_required" } as const;
export type SignInRequired = typeof SIGN_IN_REQUIRED;

/** Every paste, link and list is for members alone. */
export const isSiteClosed = (): boolean => platform().settings.READERS === "members";

/** It is asked before anything is looked up, so the answer says nothing of what exists. */
export const isShutOut = ({ member }: Pick<Actor, "member">): boolean => !member && isSiteClosed();
