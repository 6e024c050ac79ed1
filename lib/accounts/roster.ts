import { z } from "zod";
import { platform } from "@/lib/platform/platform";
import type { Member } from "./member";
import { type Vouching, VOUCHING_FIELDS } from "./vouching";
import { emailSchema, MEMBER_FIELDS } from "./users";

/** A user as an admin sees them. */
export type RosterEntry = Member &
  Vouching & { invited: boolean; disabledAt: Date | null; createdAt: Date };

type RosterFilter = {
  /** A part of the address. */
  q?: string;
  /** The last id of the page before. */
  cursor?: string;
  limit: number;
};

export type RosterPage = { users: RosterEntry[]; next: string | null };

export const NO_SUCH_USER = { refused: "no_such_user" } as const;

export const ROSTER_FIELDS = {
  ...MEMBER_FIELDS,
  ...VOUCHING_FIELDS,
  invited: true,
  disabledAt: true,
  createdAt: true,
} as const;

/** Newest first, since ids grow with time. */
export async function listUsers({ q, cursor, limit }: RosterFilter): Promise<RosterPage> {
  const found = await platform().db.user.findMany({
    where: {
      // Prisma passes LIKE's wildcards through.
      ...(q && { email: { contains: q.toLowerCase().replace(/[\\%_]/g, "\\$&") } }),
      ...(cursor && { id: { lt: cursor } }),
    },
    orderBy: { id: "desc" },
    select: ROSTER_FIELDS,
    take: limit + 1,
  });
  const users = found.slice(0, limit);
  return { users, next: found.length > limit ? (users.at(-1)?.id ?? null) : null };
}

export async function findUser(idOrEmail: string): Promise<RosterEntry | typeof NO_SUCH_USER> {
  const id = z.uuid().safeParse(idOrEmail).data;
  const email = emailSchema.safeParse(idOrEmail).data;
  if (!id && !email) return NO_SUCH_USER;
  const user = await platform().db.user.findUnique({
    where: id ? { id } : { email },
    select: ROSTER_FIELDS,
  });
  return user ?? NO_SUCH_USER;
}
