/** What an API token may do, by the names that people see. */
export const SCOPE_NAMES = { all: "Everything", create: "Create only", read: "Read only" } as const;

export type Scope = keyof typeof SCOPE_NAMES;

export const SCOPES = Object.keys(SCOPE_NAMES) as [Scope, ...Scope[]];

export type NarrowScope = Exclude<Scope, "all">;

/** `scope` is the one that the token has. */
export type OutOfScope = { refused: "out_of_scope"; scope: NarrowScope };

export const outOfScope = (scope: NarrowScope): OutOfScope => ({ refused: "out_of_scope", scope });

/** Each ends the sentence "It can …". */
export const SCOPE_POWERS: Record<Scope, string> = {
  all: "do all that your account can through the API, such as read and delete your pastes",
  create: "make pastes, append to its own live pastes and finish them, and do nothing else",
  read: "read, list and search, but not change anything or use up a paste's readings",
};

/** Marks a token that a login was granted. Its holder may revoke it, whatever its scope. */
export const GRANTED_PREFIX = "login.";
