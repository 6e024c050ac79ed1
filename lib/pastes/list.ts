import { Prisma } from "@/lib/generated/prisma/client";
import { platform } from "@/lib/platform/platform";
import { audienceColumns } from "./audience";
import { findOwnTeam } from "./choose-audience";
import { type OwnDetails, ownDetailsOf } from "./details";
import { LINK_PREFIX } from "./key";
import type { Visibility } from "./options";
import { type Insider, owns } from "./rights";
import { findPasteRow, type PasteRow, TEAM_HAS_AUTHOR } from "./rows";

export const NO_SUCH_TEAM = { refused: "no_such_team" } as const;

export const SORTS = ["newest", "oldest", "largest", "visits"] as const;
type Sort = (typeof SORTS)[number];

/** A paste's place in a list. As the last of a page, new pastes and deletions do not move it. */
export type Cursor = {
  /** What the list is sorted by: a time, a size or a count. */
  rank: number;
  key: string;
  /** It is among the pinned pastes that lead the list. */
  onTop?: boolean;
};

export type ListFilter = {
  /** Short links, in place of pastes. */
  links?: boolean;
  tag?: string;
  /** Of any of its files. */
  language?: string;
  visibility?: Visibility;
  protection?: "password" | "burn" | "encrypted";
  pinned?: boolean;
  sort?: Sort;
  pinnedFirst?: boolean;
  after?: Cursor;
  limit: number;
};

/** Whose list it is: the member's own, or that of one of their teams. */
export type Shelf = { member: Insider; teamId?: string };

type Facet = { name: string; count: number };

export type Facets = { tags: Facet[]; languages: Facet[] };

/** The most pastes that one statement puts through a sieve. */
const STRIDE = 20_000;

const { sql } = Prisma;

const FILES = sql`(
  SELECT size, language FROM "PasteFile" WHERE "pasteKey" = p.key AND revision = p.revision
  UNION ALL SELECT size, language FROM "LiveFile" WHERE p.run IS NOT NULL AND "pasteKey" = p.key
) f`;

const RANKS = {
  newest: sql`"createdAt"`,
  oldest: sql`"createdAt"`,
  largest: sql`(SELECT sum(size) FROM ${FILES})`,
  visits: sql`coalesce((SELECT visits FROM "VisitTally" WHERE "pasteKey" = p.key), 0)`,
} satisfies Record<Sort, Prisma.Sql>;

function isOn({ member, teamId }: Shelf): Prisma.Sql {
  const isAuthor = sql`"ownerId" = ${member.id}::uuid`;
  return teamId
    ? sql`"teamId" = ${teamId}::uuid
        AND (${isAuthor} OR ("passwordHash" IS NULL AND NOT "burnAfterReading"
          AND (state = 'live' OR NOT ${TEAM_HAS_AUTHOR})))`
    : sql`${isAuthor}
        AND ("teamId" IS NULL OR "teamId" = ANY(${member.teamIds ?? []}::text[]::uuid[]))`;
}

function hasVisibility(wanted: Visibility): Prisma.Sql {
  const { visibility, forMembers } = audienceColumns(wanted);
  return sql`visibility = ${visibility}::"Visibility" AND "forMembers" = ${forMembers}
    AND ("teamId" IS NOT NULL) = ${wanted === "team"}`;
}

function conditionsOf(shelf: Shelf, filter: Omit<ListFilter, "limit">): Prisma.Sql {
  const { links = false, tag, language, visibility, protection, pinned } = filter;
  const conditions = [
    sql`${isOn(shelf)} AND state <> 'burned'`,
    sql`("expiresAt" IS NULL OR "expiresAt" > ${new Date()})`,
    sql`starts_with(key, ${LINK_PREFIX}) = ${links}`,
    tag !== undefined && sql`${tag} = ANY(tags)`,
    language && sql`(SELECT bool_or(language = ${language}) FROM ${FILES})`,
    visibility && hasVisibility(visibility),
    protection === "password" && sql`"passwordHash" IS NOT NULL`,
    protection === "burn" && sql`"burnAfterReading"`,
    protection === "encrypted" && sql`"keyProofHash" IS NOT NULL`,
    pinned !== undefined && sql`pinned = ${pinned}`,
  ];
  return Prisma.join(conditions.filter(Boolean), " AND ");
}

type Found = { rank: Date | bigint; key: string; endsStride: boolean };

/** The last paste of a stride is given even if it fails the sieve, so that there is a place to go on from. */
function findLot(shelf: Shelf, filter: ListFilter, sieve?: Prisma.Sql): Promise<Found[]> {
  const { sort = "newest", after, limit } = filter;
  const [direction, beyond] = sort === "oldest" ? [sql`ASC`, sql`>`] : [sql`DESC`, sql`<`];
  const order = sql`ORDER BY rank ${direction}, key ${direction}`;
  const bound = ({ rank }: Cursor): Prisma.Sql =>
    sort === "newest" || sort === "oldest"
      ? sql`${new Date(rank)}::timestamptz`
      : sql`${rank}::bigint`;
  const listed = sql`
    SELECT key, ${RANKS[sort]} AS rank, ${sieve ?? sql`true`} AS passes FROM "Paste" p
    WHERE ${conditionsOf(shelf, filter)}
      AND ${after ? sql`(${RANKS[sort]}, key) ${beyond} (${bound(after)}, ${after.key})` : true}
    ${order}`;
  if (!sieve) return platform().db.$queryRaw`${listed} LIMIT ${limit}`;
  return platform().db.$queryRaw`
    SELECT * FROM (
      SELECT *, row_number() OVER (${order}) = ${STRIDE} AS "endsStride"
      FROM (${listed} LIMIT ${STRIDE}) stride
    ) numbered WHERE "endsStride" OR passes ${order} LIMIT ${limit}`;
}

async function* lotsOf(
  shelf: Shelf,
  filter: ListFilter,
  sieve?: Prisma.Sql,
): AsyncGenerator<Cursor[], void> {
  for (let { after } = filter; ;) {
    const found = await findLot(shelf, { ...filter, after }, sieve);
    const lot = found.map(({ rank, key }) => ({ rank: Number(rank), key }));
    yield lot;
    if (found.length < filter.limit && !found.at(-1)?.endsStride) return;
    after = lot.at(-1);
  }
}

/** The places of a shelf's pastes in order, up to `limit` at a time. A sieve is a condition on `p`. */
export async function* placesOf(
  shelf: Shelf,
  filter: ListFilter,
  sieve?: Prisma.Sql,
): AsyncGenerator<Cursor[], void> {
  const { pinnedFirst, pinned, after } = filter;
  if (!pinnedFirst || pinned !== undefined) return yield* lotsOf(shelf, filter, sieve);
  if (!after || after.onTop) {
    for await (const lot of lotsOf(shelf, { ...filter, pinned: true }, sieve))
      yield lot.map((place) => ({ ...place, onTop: true }));
  }
  const rest = { ...filter, pinned: false, after: after?.onTop ? undefined : after };
  yield* lotsOf(shelf, rest, sieve);
}

/** Undefined if it has gone since its place was found, or is no longer theirs. */
export async function rowAt({ key }: Cursor, shelf: Shelf): Promise<PasteRow | undefined> {
  const row = await findPasteRow(key);
  return row && row.state !== "burned" && owns(shelf, row) ? row : undefined;
}

export async function listOwnRows(
  shelf: Shelf,
  filter: ListFilter,
): Promise<{ rows: PasteRow[]; next: Cursor | null }> {
  const { limit } = filter;
  const places: Cursor[] = [];
  for await (const lot of placesOf(shelf, { ...filter, limit: limit + 1 }))
    if (places.push(...lot) > limit) break;

  const page = places.slice(0, limit);
  const rows = await Promise.all(page.map((place) => rowAt(place, shelf)));
  return {
    rows: rows.filter((row) => row !== undefined),
    next: places.length > limit ? (page.at(-1) ?? null) : null,
  };
}

/** One page of a member's own pastes. */
export async function listOwnPastes(
  member: Insider,
  filter: ListFilter,
): Promise<{ pastes: OwnDetails[]; next: Cursor | null }> {
  const { rows, next } = await listOwnRows({ member }, filter);
  return { pastes: rows.map((row) => ownDetailsOf(row, member)), next };
}

/** The member's own, or that of their team with this slug. */
export async function shelfOf(
  member: Insider,
  slug?: string,
): Promise<Shelf | typeof NO_SUCH_TEAM> {
  if (slug === undefined) return { member };
  const team = await findOwnTeam(member, slug);
  return team ? { member, teamId: team.id } : NO_SUCH_TEAM;
}

/** What a list can be narrowed by, the most used first. It reads all its rows. */
export async function facetsOf(member: Insider, team?: string): Promise<Facets> {
  const shelf = await shelfOf(member, team);
  if ("refused" in shelf) return { tags: [], languages: [] };
  const count = (names: Prisma.Sql): Promise<Facet[]> => platform().db.$queryRaw`
    SELECT name, count(*)::int FROM "Paste" p, LATERAL (${names}) used(name)
    WHERE ${conditionsOf(shelf, {})} AND name IS NOT NULL
    GROUP BY name ORDER BY 2 DESC, name LIMIT 500`;
  const [tags, languages] = await Promise.all([
    count(sql`SELECT unnest(tags)`),
    count(sql`SELECT DISTINCT language FROM ${FILES}`),
  ]);
  return { tags, languages };
}
