import { z } from "zod";
import type { ZodOpenApiResponseObject } from "zod-openapi";

const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe("The cause, in words"),
    code: z.string().describe("The cause, as a stable name"),
    errors: z
      .array(z.object({ path: z.string().describe("As in files.0.name"), message: z.string() }))
      .optional()
      .describe("Each field that is wrong, with a sentence to show to a person"),
  })
  .meta({ id: "Problem" });

type Responses = Record<string, ZodOpenApiResponseObject>;

export const json = (description: string, schema: z.ZodType): ZodOpenApiResponseObject => ({
  description,
  content: { "application/json": { schema } },
});

export const text = (description: string): ZodOpenApiResponseObject => ({
  description,
  content: { "text/plain": { schema: z.string() } },
});

const problem = (description: string): ZodOpenApiResponseObject => ({
  description,
  content: { "application/problem+json": { schema: problemSchema } },
});

/** The given refusals, and the two that any route may give. */
export function refusals(reasons: Record<number, string>, form = problem): Responses {
  const all = {
    ...reasons,
    429: "Over a limit; see Retry-After",
    503: "Busy, or storage is failing",
  };
  return Object.fromEntries(Object.entries(all).map(([status, reason]) => [status, form(reason)]));
}
