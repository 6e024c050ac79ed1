import { z } from "zod";
import { validate } from "@/lib/http/validate";
import {
  commandField,
  type Draft,
  type DraftFile,
  fileFields,
  LIVE_HELP,
} from "@/lib/pastes/draft";
import {
  ALL_OPTIONS,
  mapOptions,
  type Option,
  OPTIONS,
  type Options,
  QUERY_OPTIONS,
  SWITCH,
  withDefaults,
} from "@/lib/pastes/options";
import type { CreateRefusal } from "@/lib/pastes/refusal";

/** The options that a request gave, from their JSON fields or their names in a shell. */
export const optionsIn = (
  given: Record<string, unknown>,
  under: "json" | "name",
): Partial<Options> => mapOptions(ALL_OPTIONS, "key", (option) => given[option[under]]);

/** To burn is to have one reading, so a request that gives both options must agree with itself. */
function limitsAgree(under: "json" | "name"): z.core.$ZodCheck<Record<string, unknown>> {
  const [burn, views] = [OPTIONS.burnAfterReading[under], OPTIONS.maxViews[under]];
  return z.refine<Record<string, unknown>>(
    (given) =>
      given[burn] === undefined ||
      given[views] === undefined ||
      given[burn] === (given[views] === 1),
    `Give ${burn} or ${views}, or make them agree: to burn is to have one reading`,
  );
}

type LiveFields = { live?: unknown; command?: string };

export const commandIsLive = z.refine<LiveFields>(
  ({ live, command }) => live || command === undefined,
  "Only a live paste has a command",
);

export const liveIn = ({ live, command }: LiveFields): Pick<Draft, "live"> =>
  live ? { live: { command: command ?? null } } : {};

/** A JSON body of these fields and every option. Only a create's has defaults to tell of. */
export function withJsonOptions<Fields extends z.ZodRawShape>(
  fields: Fields,
  purpose: "create" | "edit",
): z.ZodObject<Fields> {
  const options = mapOptions(
    ALL_OPTIONS,
    "json",
    ({ rule, about, aboutEdit = about, byDefault }) => {
      const create = { description: about, ...(byDefault !== null && { default: byDefault }) };
      return rule(z)
        .optional()
        .meta(purpose === "create" ? create : { description: aboutEdit });
    },
  );
  return z.strictObject({ ...fields, ...options }).check(limitsAgree("json"));
}

function textRule({ rule, spelling }: Pick<Option, "rule" | "spelling">): z.ZodType {
  if (!spelling) return rule(z);
  return z.string().regex(spelling.pattern, spelling.rule).transform(spelling.read).pipe(rule(z));
}

/** For forms that set an expiry alone. */
export const ttlText = textRule(OPTIONS.ttlSeconds) as z.ZodType<Options["ttlSeconds"]>;

/** A draft's options as strings: in a shell's query, in its form fields, and in the editor's form. */
export const textOptions = z
  .strictObject({
    ...mapOptions(QUERY_OPTIONS, "name", (each) => textRule(each).optional().describe(each.help)),
    language: fileFields.language.describe("Such as python or py; detected if left out"),
    charset: fileFields.charset.describe(
      "A WHATWG label, such as shift_jis. If left out, that of the Content-Type, or detected",
    ),
    live: textRule({ rule: () => z.boolean(), spelling: SWITCH })
      .optional()
      .describe(LIVE_HELP),
    command: commandField,
  })
  .check(limitsAgree("name"), commandIsLive);

/** These never travel in a query, which ends up in logs. */
const otherParts = z.object({
  password: OPTIONS.password.rule(z).optional(),
  files: z.array(z.object({ name: fileFields.name, language: fileFields.language })),
});

export function draftFrom(
  files: DraftFile[],
  options: Record<string, string | undefined>,
  password: string | undefined,
): Draft | CreateRefusal {
  const given = validate(textOptions, options);
  if ("refused" in given) return given;
  const rest = validate(otherParts, { password, files });
  if ("refused" in rest) return rest;
  return {
    ...withDefaults(optionsIn({ ...given, password }, "name")),
    ...liveIn(given),
    files: files.map((file) => ({ language: given.language, charset: given.charset, ...file })),
  };
}
