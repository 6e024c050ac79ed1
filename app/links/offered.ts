import type { TypedLink } from "@/components/links/link-form-state";
import { listPath } from "@/components/mine/view";
import { withoutSecret } from "@/lib/encryption/link";

// A form can be filled in from its page's query, which carries what was typed through a sign-in.

export const offeredIn = (query: Record<string, unknown>): Partial<TypedLink> =>
  Object.fromEntries(
    ["url", "alias", "ttl"].flatMap((name) => {
      const value = query[name];
      return typeof value === "string" && value ? [[name, withoutSecret(value)]] : [];
    }),
  );

export const withOfferedQuery = (path: string, typed: Partial<TypedLink>): string =>
  listPath(path, offeredIn(typed));
