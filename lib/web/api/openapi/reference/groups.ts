import type { oas31 } from "zod-openapi";
import { METHODS } from "@/lib/web/api/openapi/tags";
import { type Body, curlExample } from "./curl-example";
import { type Field, fieldOf, fieldsOf } from "./fields";
import { resolve } from "./resolve";

type Document = oas31.OpenAPIObject;

export type Answer = { status: string; description: string; headers: string[]; body?: Body };

export type Operation = {
  id: string;
  method: string;
  path: string;
  summary: string;
  description?: string;
  group: string;
  /** Whether it may be called with no credentials. */
  open: boolean;
  /** Those that it accepts, in words. Any one will do. */
  credentials: string[];
  parameters: Record<"path" | "query" | "header", Field[]>;
  body?: Body;
  answers: Answer[];
  example: string;
};

export type Group = { id: string; name: string; description?: string; operations: Operation[] };

const anchor = (text: string): string => (text.toLowerCase().match(/\w+/g) ?? []).join("-");

function bodyOf(document: Document, content: oas31.ContentObject = {}): Body | undefined {
  const [mediaType, media] = Object.entries(content)[0] ?? [];
  if (!mediaType) return undefined;
  return { mediaType, fields: fieldsOf(document, media?.schema), example: media?.example };
}

function parametersOf(document: Document, source: oas31.OperationObject): Operation["parameters"] {
  const all = (source.parameters ?? []).map((each) => resolve(document, each));
  const within = (place: string): Field[] =>
    all
      .filter((parameter) => parameter.in === place)
      .map(({ name, schema = {}, required = false }) => fieldOf(document, name, schema, required))
      .map((field) => ({ ...field, type: field.type.replace(" or null", "") }));
  return { path: within("path"), query: within("query"), header: within("header") };
}

function answersOf(document: Document, source: oas31.OperationObject): Answer[] {
  return Object.entries<oas31.ResponseObject>(source.responses ?? {}).map(([status, given]) => {
    const { description, headers = {}, content } = resolve(document, given);
    return { status, description, headers: Object.keys(headers), body: bodyOf(document, content) };
  });
}

function operationOf(
  document: Document,
  method: string,
  path: string,
  source: oas31.OperationObject,
): Operation {
  const ways = (source.security ?? []).map((way) => Object.keys(way));
  const open = ways.length === 0 || ways.some((way) => way.length === 0);
  const schemes = ways.flat();
  const parameters = parametersOf(document, source);
  const body =
    source.requestBody && bodyOf(document, resolve(document, source.requestBody).content);
  const answers = answersOf(document, source);
  return {
    id: anchor(`${method} ${path}`),
    method,
    path,
    summary: source.summary ?? `${method} ${path}`,
    description: source.description,
    group: source.tags?.[0] ?? "Other",
    open,
    credentials: schemes.map(
      (name) => document.components?.securitySchemes?.[name]?.description ?? name,
    ),
    parameters,
    body,
    answers,
    example: curlExample({
      method,
      url: (document.servers?.[0]?.url ?? "") + path,
      token: open ? undefined : schemes[0],
      query: parameters.query,
      body,
      answersWithZip: answers[0]?.body?.mediaType === "application/zip",
    }),
  };
}

/** The document's operations as a reader wants them: by tag, with the declared tags first. */
export function groupsOf(document: Document): Group[] {
  const operations = Object.entries(document.paths ?? {}).flatMap(([path, item]) =>
    METHODS.flatMap((method) => {
      const source = item[method];
      return source ? operationOf(document, method.toUpperCase(), path, source) : [];
    }),
  );
  const declared = new Map(document.tags?.map(({ name, description }) => [name, description]));
  const names = new Set([...declared.keys(), ...operations.map(({ group }) => group)]);
  return [...names].map((name) => ({
    id: anchor(name),
    name,
    description: declared.get(name),
    operations: operations.filter(({ group }) => group === name),
  }));
}
