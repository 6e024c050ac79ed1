import type { Busy } from "@/lib/limits/in-flight";
import type { Limited } from "@/lib/limits/limits";

export type AccountRefusal =
  | Busy
  | Limited
  | { refused: "invalid"; detail: string }
  | { refused: "forbidden" | "email_taken" | "sign_up_closed" | "dead_link" }
  | { refused: "wrong_sign_in" | "wrong_account_password" | "last_way_in" }
  | { refused: "proof_required" | "mail_unavailable" }
  | { refused: "unverified_email" | "provider_taken" }
  | { refused: "unknown_code" | "login_denied" | "login_expired" }
  | { refused: "passwords_off" | "invitation_lapsed" }
  | { refused: "wrong_domain"; domains: string }
  | { refused: "no_such_user" | "last_admin" };
