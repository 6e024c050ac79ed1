import type { oas31 } from "zod-openapi";
import { resolve } from "./resolve";

type Schema = oas31.SchemaObject;
type Given = Schema | oas31.ReferenceObject;

export type Field = {
  /** Nested fields are named by their path, as in `files[].name`. */
  name: string;
  type: string;
  required: boolean;
  /** Its values, limits and default, in words. */
  rules: string[];
  description?: string;
  /** A value that would do in an example. */
  sample: unknown;
};

/** The plain schemas that a value may match: one, unless it is a union. */
function choicesOf(document: oas31.OpenAPIObject, given: Given): Schema[] {
  const schema = resolve(document, given);
  return (schema.anyOf ?? schema.oneOf)?.flatMap((each) => choicesOf(document, each)) ?? [schema];
}

const valuesOf = (schema: Schema): unknown[] =>
  schema.enum ?? (schema.const === undefined ? [] : [schema.const]);

function typesOf(document: oas31.OpenAPIObject, given: Given): string[] {
  const types = choicesOf(document, given).flatMap(({ type = "any", items, format }) => {
    if (items) return `array of ${typesOf(document, items).join(" or ")}`;
    return format ? `${String(type)} (${format})` : type;
  });
  return [...new Set(types)];
}

function range(least?: number, most?: number, unit = ""): string[] {
  // Zod gives every integer the bounds of a safe one, which tell a reader nothing.
  const [from, to] = [least, most].map((bound) =>
    bound === undefined || Math.abs(bound) === Number.MAX_SAFE_INTEGER
      ? undefined
      : bound.toLocaleString("en"),
  );
  if (from && to) return [`${from} to ${to}${unit}`];
  if (to) return [`Up to ${to}${unit}`];
  return from ? [`${from} or more${unit}`] : [];
}

function rulesOf(choices: Schema[], fallback: unknown): string[] {
  const values = choices.flatMap(valuesOf);
  const limits = choices.flatMap((schema) => [
    ...range(schema.minimum, schema.maximum),
    ...range(schema.minLength, schema.maxLength, " characters"),
    ...range(schema.minItems, schema.maxItems, " items"),
  ]);
  return [
    ...(values.length > 0 ? [`One of: ${values.join(", ")}`] : []),
    ...new Set(limits),
    ...(fallback === undefined ? [] : [`Default: ${JSON.stringify(fallback)}`]),
  ];
}

function sampleOf(name: string, schema: Schema = {}): unknown {
  if (valuesOf(schema).length > 0) return valuesOf(schema)[0];
  if (schema.type === "boolean") return true;
  if (schema.type === "integer" || schema.type === "number")
    return Math.max(schema.minimum ?? 1, 1);
  if (schema.format === "email" || name === "email") return "name@example.com";
  return name.toUpperCase();
}

export function fieldOf(
  document: oas31.OpenAPIObject,
  name: string,
  given: Given,
  required: boolean,
): Field {
  const schema = resolve(document, given);
  const choices = choicesOf(document, schema);
  return {
    name,
    type: typesOf(document, schema).join(" or "),
    required,
    rules: rulesOf(choices, schema.default),
    description: schema.description,
    sample: sampleOf(name, choices[0]),
  };
}

/** Every field of a body, each followed by those inside it. A union's members are merged. */
export function fieldsOf(document: oas31.OpenAPIObject, given: Given = {}, path = ""): Field[] {
  const choices = choicesOf(document, given);
  const items = choices.find((choice) => choice.items)?.items;
  if (items) return fieldsOf(document, items, `${path}[]`);

  const objects = choices.filter(({ properties }) => properties);
  const names = new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)));
  return [...names].flatMap((name) => {
    const forms = objects.flatMap(({ properties }) => properties?.[name] ?? []);
    const schema = forms.length > 1 ? { anyOf: forms } : (forms[0] ?? {});
    const fullName = path ? `${path}.${name}` : name;
    const required = objects.every((object) => object.required?.includes(name));
    return [fieldOf(document, fullName, schema, required), ...fieldsOf(document, schema, fullName)];
  });
}
