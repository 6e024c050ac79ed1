// Each option of a paste, declared once. JSON, the shell, the editor, the client and their manuals
// follow from this. The client and the browser load it, so zod is handed in and never imported.
import type { z as zod } from "zod";
import { cleanTags, mergeTags, MOST_TAGS, objectionTo, tagsIn } from "./tags";
import { toSeconds, TTL_RULE, TTL_TEXT } from "./ttl-text";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const LONGEST_TITLE = 200;

export const MOST_VIEWS = 1000;
const VIEWS_RULE = "must be a whole number from 1 to 1,000";

/** Asked before tags are cleaned, which takes time. */
const TAGS_TEXT = /^[^]{0,4000}$/;
const TAGS_RULE = "must have at most 4,000 characters in all";

/** Clean tags, which may be more or longer than a paste can have. */
export const tagList = (z: typeof zod): zod.ZodType<string[]> =>
  z
    .array(z.string())
    .refine((tags) => TAGS_TEXT.test(tags.join()), { error: TAGS_RULE, abort: true })
    .overwrite(cleanTags);

/** No limit on readings, in a shell or a form. */
export const UNLIMITED = "unlimited";

export type Visibility = "public" | "unlisted" | "private" | "members" | "team";

/** A paste gives each of these back in its details. All but its `Audience` have a column of the same name. */
export type StoredOptions = {
  title: string | null;
  visibility: Visibility;
  /** The slug of the team that it is for. */
  team: string | null;
  /** All its readings, those already used among them. */
  maxViews: number | null;
  /** Readers get its owner's name, whatever that is at the time. */
  signed: boolean;
};

/** These have columns too, but only the paste's owner and team may learn of them. So no `PasteDetails` has them. */
export type OwnerOptions = { tags: string[]; pinned: boolean };

export type KeptOptions = StoredOptions & OwnerOptions;

/** Pinning is done in the list. */
export type EditorValues = Omit<KeptOptions, "pinned">;

export type Options = KeptOptions & {
  ttlSeconds: number | null;
  /** Another way to ask for one reading. */
  burnAfterReading: boolean;
  password: string | null;
};

type Declaration<Value> = {
  rule: (z: typeof zod) => zod.ZodType<Value>;
  byDefault: Value;
  json: string;
  /** For OpenAPI, which says the same of an edit unless that has words of its own. */
  about?: string;
  aboutEdit?: string;
  /** Its name in a shell's query, among the client's flags and in the editor's form. */
  name: string;
  /** How a value that is not a string is written there. `none` stands for null. */
  spelling?: { pattern: RegExp; rule: string; read: (text: string) => Value; none?: string };
  /** What follows the client's flag. Without it, the flag is a switch. */
  takes?: string;
  /** A value for the shell's manual, and the words for that and for `offcut --help`. */
  example?: string;
  help: string;
  /** It is not one of the `KeptOptions`. */
  writeOnly?: true;
  /** What an editor is told when another edit has set it. The form then takes that value. */
  changed?: (value: Value) => string;
  /** What an editor is asked when both edits have set it. */
  clash?: (mine: Value, theirs: Value) => string;
  /** In place of `clash`, where both edits can have their way. */
  merge?: (base: Value, mine: Value, theirs: Value) => Value;
};

/** The compiler holds each declaration to the type that its option is in. */
type Audience<Key> = Key extends keyof OwnerOptions ? { ownerOnly: true } : { ownerOnly?: never };

export const SWITCH = {
  pattern: /^(1|true|yes|on||0|false|no|off|n|disabled)$/i,
  rule: "must be 1 or 0",
  read: (text: string): boolean => /^(1|true|yes|on|)$/i.test(text),
};

const readings = (count: number | null): string =>
  count === 1 ? "one reading" : `${count ?? UNLIMITED} readings`;

const WHO_READS: Record<Visibility, string> = {
  public: "public",
  unlisted: "unlisted",
  private: "private",
  members: "for members only",
  team: "a team's",
};

export const OPTIONS = {
  ttlSeconds: {
    rule: (z) =>
      z
        .int("must be a whole number of seconds")
        .min(1, "must be 1 second or more")
        .max(100 * YEAR_SECONDS, "must be at most 100 years")
        .nullable(),
    byDefault: YEAR_SECONDS,
    json: "ttl_seconds",
    about: "Null is never",
    aboutEdit: "From now; null is never",
    name: "ttl",
    spelling: { pattern: TTL_TEXT, rule: TTL_RULE, read: toSeconds },
    takes: "<time>",
    example: "1h",
    help: "expiry: seconds, 10m, 1h, 7d or never (default: a year)",
    writeOnly: true,
  },
  burnAfterReading: {
    rule: (z) => z.boolean(),
    byDefault: false,
    json: "burn_after_reading",
    about: "True is a max_views of 1",
    aboutEdit: "True is a max_views of 1. False, without max_views, removes any limit",
    name: "burn",
    spelling: SWITCH,
    example: "1",
    help: "delete it once it has been read",
    writeOnly: true,
  },
  maxViews: {
    rule: (z) =>
      z
        .int({ error: VIEWS_RULE, abort: true })
        .min(1, VIEWS_RULE)
        .max(MOST_VIEWS, VIEWS_RULE)
        .nullable(),
    byDefault: null,
    json: "max_views",
    about: "How many readings it gets in all, used ones included. Null is no limit",
    name: "views",
    spelling: {
      pattern: /^(\d+|unlimited)$/,
      rule: VIEWS_RULE,
      read: (text) => (text === UNLIMITED ? null : Number(text)),
      none: UNLIMITED,
    },
    takes: "<count>",
    example: "3",
    help: "delete it after this many readings, up to 1,000",
    changed: (views) =>
      views ? `It now burns after ${readings(views)}.` : "It no longer burns after reading.",
    clash: (mine, theirs) =>
      `You allowed ${readings(mine)}, and the other edit allowed ${readings(theirs)}.`,
  },
  password: {
    rule: (z) => z.string().max(1024).min(1, "must not be empty").nullable(),
    byDefault: null,
    json: "password",
    aboutEdit: "Null removes it",
    name: "password",
    help: "ask for a password that readers must give",
    writeOnly: true,
  },
  visibility: {
    rule: (z) => z.enum(["public", "unlisted", "private", "members", "team"]),
    byDefault: "unlisted",
    json: "visibility",
    about: "With members, everyone signed in may read it, on a site that not just anyone can join",
    name: "visibility",
    takes: "<who>",
    example: "public",
    help: "public, unlisted (the default), private, members or team",
    changed: (visibility) => `It is now ${WHO_READS[visibility]}.`,
    clash: (mine, theirs) =>
      `You made it ${WHO_READS[mine]}, and the other edit made it ${WHO_READS[theirs]}.`,
  },
  team: {
    rule: (z) => z.string().max(200).trim().toLowerCase().nullable(),
    byDefault: null,
    json: "team",
    about: "The slug of one of your teams. It makes the visibility team",
    name: "team",
    takes: "<slug>",
    example: "ops",
    help: "share it with one of your teams, who can edit it too",
    changed: (team) => (team ? `Its team is ${team}.` : "It has no team."),
    clash: (mine, theirs) =>
      `You gave it to ${mine ?? "no team"}, and the other edit gave it to ${theirs ?? "no team"}.`,
  },
  title: {
    rule: (z) => z.string().max(LONGEST_TITLE).nullable(),
    byDefault: null,
    json: "title",
    name: "title",
    takes: "<title>",
    example: "Hi",
    help: "a title for the paste",
    clash: (_, theirs) =>
      `You changed the title, and the other edit gave it ${theirs ? `the title “${theirs}”` : "no title"}.`,
  },
  signed: {
    rule: (z) => z.boolean(),
    byDefault: true,
    json: "signed",
    about: "Readers see its author's chosen name. It is false for an author who has none yet",
    aboutEdit: "Readers see its author's chosen name. Only the author may change this",
    name: "signed",
    spelling: SWITCH,
    example: "0",
    help: "0 keeps your chosen name off it (members only)",
    changed: (signed) => `It ${signed ? "now shows" : "no longer shows"} its author's name.`,
    merge: (_, mine) => mine,
  },
  tags: {
    rule: (z) =>
      tagList(z).refine((tags) => !objectionTo(tags), {
        error: ({ input }) => objectionTo(input as string[]),
      }),
    byDefault: [] as string[],
    json: "tags",
    about: `Up to ${MOST_TAGS} words, kept in lower case. Only the owner and its team see them`,
    aboutEdit: "Replaces all its tags",
    name: "tags",
    spelling: { pattern: TAGS_TEXT, rule: TAGS_RULE, read: tagsIn },
    takes: "<tags>",
    example: "ci,prod",
    help: `up to ${MOST_TAGS} tags, for you and its team (members only)`,
    ownerOnly: true,
    merge: mergeTags,
  },
  pinned: {
    rule: (z) => z.boolean(),
    byDefault: false,
    json: "pinned",
    about: "It is at the top of its owner's My pastes",
    name: "pin",
    spelling: SWITCH,
    example: "1",
    help: "keep it at the top of My pastes (members only)",
    ownerOnly: true,
  },
} as const satisfies { [Key in keyof Options]: Declaration<Options[Key]> & Audience<Key> };

export type OptionName = (typeof OPTIONS)[keyof Options]["name"];

export type Option<Key = keyof Options> = Declaration<unknown> & {
  key: Key;
  name: OptionName;
  ownerOnly?: true;
};

export const ALL_OPTIONS = Object.entries(OPTIONS).map(([key, of]) => ({ key, ...of }) as Option);
const KEPT_OPTIONS = ALL_OPTIONS.filter(({ writeOnly }) => !writeOnly) as Option<
  keyof KeptOptions
>[];
export const STORED_OPTIONS = KEPT_OPTIONS.filter(({ ownerOnly }) => !ownerOnly) as Option<
  keyof StoredOptions
>[];
export const OWNER_OPTIONS = KEPT_OPTIONS.filter(({ ownerOnly }) => ownerOnly) as Option<
  keyof OwnerOptions
>[];
/** The editor shows and changes those that say how two edits of them are merged. */
export const EDITOR_OPTIONS = KEPT_OPTIONS.filter(({ clash, merge }) => clash ?? merge) as Option<
  keyof EditorValues
>[];
/** A password is never put in a query, which ends up in logs, or in a browser's storage. */
export const QUERY_OPTIONS = ALL_OPTIONS.filter(({ key }) => key !== "password");

/** A list may be given in parts, as in `--tags a --tags b`. Its text has commas between them. */
export const isList = (name: string): boolean =>
  ALL_OPTIONS.some((option) => option.name === name && Array.isArray(option.byDefault));

/** An object with a value for each option, under one of its three names. Undefined is left out. */
export function mapOptions<Each extends Option, Value>(
  options: Each[],
  under: "key" | "json" | "name",
  valueOf: (option: Each) => Value | undefined,
): Record<string, Value> {
  const values: Record<string, Value> = {};
  for (const option of options) {
    const value = valueOf(option);
    if (value !== undefined) values[option[under]] = value;
  }
  return values;
}

export const DEFAULTS = mapOptions(ALL_OPTIONS, "key", ({ byDefault }) => byDefault) as Options;

/** Naming a team sets the visibility. So does an empty name, which is then refused instead of shown to all. */
export const withDefaults = (given: Partial<Options>): Options => ({
  ...DEFAULTS,
  ...(typeof given.team === "string" && { visibility: "team" }),
  ...given,
  team: given.team || null,
});

/** The stored options as details and exports give them. */
export const optionsJson = (paste: StoredOptions): { burn_after_reading: boolean } => ({
  ...mapOptions(STORED_OPTIONS, "json", ({ key }) => paste[key]),
  // True under any limit, so that a program which knows only this field takes the same care.
  burn_after_reading: paste.maxViews !== null,
});

export const ownerOptionsJson = (paste: OwnerOptions): object =>
  mapOptions(OWNER_OPTIONS, "json", ({ key }) => paste[key]);
