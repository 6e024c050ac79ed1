import { text } from "node:stream/consumers";
import { z } from "zod";
import { fieldsOf, wordsOf } from "@/cli/client/request";
import { type AskSite, reachSite } from "@/cli/reach-site";
import { cleanLabel } from "@/lib/pastes/names";
import { SetupError } from "@/lib/platform/setup-error";
import { LARGEST_PAGE } from "@/lib/web/api/paging";

type Call = [method: string, path: string, body?: object];

/** The schema of a 204. */
export const NO_BODY = z.object({});

/** Throws the site's own words if it refused. */
export async function accepted(response: Response): Promise<Response> {
  if (response.ok) return response;
  throw new SetupError(cleanLabel(String(wordsOf(fieldsOf(await response.json())))) ?? "");
}

export async function call<Answer>(
  ask: AskSite,
  schema: z.ZodType<Answer>,
  ...[method, path, body]: Call
): Promise<Answer> {
  const headers = { prefer: "return=representation" };
  const response = await accepted(await ask(path, { method, headers, body: JSON.stringify(body) }));
  const answer: unknown = response.status === 204 ? {} : await response.json();
  return schema.parse(answer);
}

/** Every item of a list that comes in pages. `path` has a query already. */
export async function* listAll<Item>(
  ask: AskSite,
  schema: z.ZodType<{ items: Item[]; next_cursor: string | null }>,
  path: string,
): AsyncGenerator<Item> {
  for (let cursor: string | null = ""; cursor !== null;) {
    const pagePath: string = `${path}&limit=${LARGEST_PAGE}&cursor=${cursor}`;
    const page = await call(ask, schema, "GET", pagePath);
    yield* page.items;
    cursor = page.next_cursor;
  }
}

export const readPipedLine = async (): Promise<string> =>
  (await text(process.stdin)).replace(/\r?\n$/, "");

/** Calls the admin API, and prints what a terminal can safely show. */
export class AdminClient {
  constructor(
    private readonly packageFolder: string,
    private readonly printsJson: () => boolean,
  ) {}

  /** For several calls, so that the site's storage is opened only once. */
  reach<T>(work: (ask: AskSite) => Promise<T>): Promise<T> {
    return reachSite(this.packageFolder, work);
  }

  callOnce<Answer>(schema: z.ZodType<Answer>, ...request: Call): Promise<Answer> {
    return this.reach((ask) => call(ask, schema, ...request));
  }

  print(answer: object, line: string): void {
    console.log(cleanLabel(this.printsJson() ? JSON.stringify(answer) : line));
  }
}
