import type { OutOfScope } from "@/lib/accounts/scopes";
import type { Busy } from "@/lib/limits/in-flight";
import type { Limited } from "@/lib/limits/limits";
import type { SignInRequired } from "./closed-site";
import type { Gate } from "./protection";

/** `path` names the field for a program, and `rule` is what it broke; `message` is for a person. */
export type FieldError = { path: string; rule?: string; message: string };

export type Invalid = { refused: "invalid"; detail: string; errors?: FieldError[] };

export type CreateRefusal =
  | Busy
  | Limited
  | Invalid
  | { refused: "empty" | "unknown_encoding" }
  | { refused: "too_large"; maxBytes: number }
  | { refused: "not_text"; fileName: string | null; mimeType: string; why?: string }
  | { refused: "too_many_pixels" | "no_encryption"; detail: string }
  | { refused: "account_required"; toOrganise?: true }
  | { refused: "members_only" | "banned" | "guests_paused" }
  | { refused: "alias_taken" | "key_reused" | "disk_full" };

export type ReadRefusal =
  | OutOfScope
  | Busy
  | Limited
  | SignInRequired
  | { refused: "not_found" | "hidden" | "hung_up" | "damaged" | "encrypted" }
  | { refused: "burned"; readOnce?: boolean }
  | { refused: "password_required" | "wrong_password" | "reveal_required"; gate: Gate }
  | { refused: "key_required" | "wrong_key"; gate: Gate };

export type ReviseRefusal =
  | CreateRefusal
  | { refused: "not_found" | "burned" | "damaged" | "still_live" | "author_only" }
  | { refused: "key_not_proven" }
  | { refused: "conflict"; revision: number };

export type AppendRefusal =
  | CreateRefusal
  | { refused: "not_found" | "not_live" | "hidden" | "damaged" | "bad_token" }
  | { refused: "wrong_offset"; size: number };

export type RemoveRefusal =
  | Limited
  | SignInRequired
  | { refused: "not_found" | "wrong_token" | "author_only" | "author_disabled" };

export const DAMAGED = { refused: "damaged" } as const;

export const invalid = (detail: string): Invalid => ({ refused: "invalid", detail });
