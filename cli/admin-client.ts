import type { z } from "zod";
import { cleanLabel } from "@/lib/pastes/names";
import { SetupError } from "@/lib/platform/setup-error";
import { fieldsOf, wordsOf } from "./client/request";
import { type AskSite, reachSite } from "./reach-site";

export type Format = "text" | "json";

export type Call = [method: string, path: string, body?: object];

/** Throws the site's own words if it refused. */
export async function accepted(response: Response): Promise<Response> {
  if (response.ok) return response;
  throw new SetupError(cleanLabel(String(wordsOf(fieldsOf(await response.json())))) ?? "");
}

export async function call<Answer>(
  ask: AskSite,
  schema: z.ZodType<Answer>,
  [method, path, body]: Call,
): Promise<Answer> {
  const headers = { prefer: "return=representation" };
  const response = await accepted(await ask(path, { method, headers, body: JSON.stringify(body) }));
  const answer: unknown = response.status === 204 ? {} : await response.json();
  return schema.parse(answer);
}

/** Calls the admin API, and prints what a terminal can safely show. */
export class AdminClient {
  constructor(
    protected readonly packageFolder: string,
    private readonly format: Format,
  ) {}

  protected callOnce<Answer>(schema: z.ZodType<Answer>, ...request: Call): Promise<Answer> {
    return reachSite(this.packageFolder, (ask) => call(ask, schema, request));
  }

  protected print(answer: object, line: string): void {
    console.log(cleanLabel(this.format === "json" ? JSON.stringify(answer) : line));
  }
}
