import type { Field } from "./fields";

export type Body = { mediaType: string; fields: Field[]; example?: unknown };

type Call = {
  method: string;
  /** With `{name}` for each parameter, which becomes the shell variable of that name. */
  url: string;
  /** The security scheme whose bearer token is needed. */
  token?: string;
  query: Field[];
  body?: Body;
  answersWithZip: boolean;
};

const quoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

const requiredOf = (fields: Field[]): Record<string, unknown> =>
  Object.fromEntries(
    fields
      .filter(({ required, name }) => required && !name.includes("."))
      .map(({ name, sample }) => [name, sample]),
  );

const pairs = (option: string, values: object): string[] =>
  Object.entries(values).map(([name, value]) => `${option} ${quoted(`${name}=${String(value)}`)}`);

function bodyOptions({ mediaType, fields, example }: Body): string[] {
  const values = example ?? requiredOf(fields);
  switch (mediaType) {
    case "application/json":
      return ["-H 'Content-Type: application/json'", `-d ${quoted(JSON.stringify(values))}`];
    case "application/x-www-form-urlencoded":
      return pairs("--data-urlencode", values);
    case "multipart/form-data":
      return pairs("--form-string", values);
    default:
      return ["--data-binary @notes.md"];
  }
}

/** The shortest call that the operation accepts, unless its body has an example. */
export function curlExample({ method, url, token, query, body, answersWithZip }: Call): string {
  const options = body ? bodyOptions(body) : [];
  const implied = options.length > 0 ? "POST" : "GET";
  const search = new URLSearchParams(
    Object.entries(requiredOf(query)).map(([name, value]) => [name, String(value)]),
  ).toString();
  const target = url.replaceAll(/\{(\w+)\}/g, "$$$1") + (search && `?${search}`);
  return [
    `curl ${method === implied ? "" : `-X ${method} `}"${target}"`,
    ...(token ? [`-H "Authorization: Bearer $${token.toUpperCase()}"`] : []),
    ...options,
    ...(answersWithZip ? ["-o pastes.zip"] : []),
  ].join(" \\\n  ");
}
