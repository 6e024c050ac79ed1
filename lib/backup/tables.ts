import type { Prisma } from "@/lib/generated/prisma/client";

type Table = Prisma.ModelName;

/** Read in pages along its primary key. `where` narrows it. */
type Root = {
  key: string[];
  where?: string;
  /** The rows that its columns refer to come with it, since they may be gone when their own turn comes. */
  brings?: { table: Table; by: string }[];
};

/** Read in the same statement as the root's row whose key this column holds. */
type Part = { of: Table; by: string };

type Rule = (Root | Part) & {
  /** Brought back later, it would work or be sent a second time. */
  moveOnly?: true;
};

const UNEXPIRED_PASTES: Root = {
  key: ["key"],
  brings: [
    { table: "User", by: "ownerId" },
    { table: "Team", by: "teamId" },
  ],
  where: `("expiresAt" IS NULL OR "expiresAt" > now())`,
};

const ofPaste: Part = { of: "Paste", by: "pasteKey" };
const ofUser: Part = { of: "User", by: "userId" };

/**
 * What an archive holds of each table, in an order that its references allow. Rows are copied
 * whole, so a new column needs nothing here.
 */
export const TABLES: Record<Table, Rule | "in the manifest" | "left out"> = {
  Site: "in the manifest",

  Paste: UNEXPIRED_PASTES,
  Revision: ofPaste,
  PasteFile: ofPaste,
  LiveFile: ofPaste,
  LiveChunk: ofPaste,
  SearchEntry: ofPaste,
  PasteOrigin: ofPaste,
  ScanTask: ofPaste,
  Finding: ofPaste,
  Report: ofPaste,
  Case: ofPaste,
  VisitTally: ofPaste,
  VisitCount: ofPaste,
  ShortCode: { key: ["folded"] },
  Receipt: { key: ["id"], moveOnly: true },
  VisitBatch: { key: ["id"] },

  TeamMember: {
    key: ["userId", "teamId"],
    brings: [
      { table: "User", by: "userId" },
      { table: "Team", by: "teamId" },
    ],
  },
  Team: { key: ["id"] },
  User: { key: ["id"] },
  ProviderAccount: ofUser,
  ApiToken: ofUser,
  AccountBan: ofUser,
  Session: { ...ofUser, moveOnly: true },
  AccountLink: { ...ofUser, moveOnly: true },

  Restriction: { key: ["kind", "value"] },
  AuditEntry: { key: ["id"] },
  Deletion: { key: ["pasteKey"] },
  Notice: { key: ["id"], moveOnly: true },

  // These speak of the old site's servers, store and CDN.
  Cleanup: "left out",
  CdnEndpoint: "left out",
  Heartbeat: "left out",
  Lease: "left out",
  // Each is over within minutes.
  DeviceLogin: "left out",
};

export type Family = Root & { table: Table; parts: (Part & { table: Table })[] };

/** In the order in which a page holds them. */
export const tablesOf = ({ brings = [], table, parts }: Family): Table[] =>
  [...brings, { table }, ...parts].map((each) => each.table);

export const PASTES_WITH_FILES: Family = {
  ...UNEXPIRED_PASTES,
  table: "Paste",
  parts: [
    { ...ofPaste, table: "PasteFile" },
    { ...ofPaste, table: "LiveFile" },
  ],
};

export const isMoveOnly = (table: string): boolean =>
  Object.entries(TABLES).some(
    ([name, rule]) => name === table && typeof rule === "object" && rule.moveOnly,
  );

/** The tables to archive, grouped as they are read. */
export function families(): Family[] {
  const rules = Object.entries(TABLES).flatMap(([table, rule]) =>
    typeof rule === "string" ? [] : [{ ...rule, table: table as Table }],
  );
  const parts = rules.filter((rule) => "of" in rule);
  return rules
    .filter((rule) => "key" in rule)
    .map((root) => ({ ...root, parts: parts.filter(({ of }) => of === root.table) }));
}
