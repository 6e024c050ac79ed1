import type { oas31 } from "zod-openapi";

const isReference = (value: object): value is oas31.ReferenceObject => "$ref" in value;

/** The object itself, or the one among the document's components that it points to. */
export function resolve<Part extends object>(
  document: oas31.OpenAPIObject,
  part: Part | oas31.ReferenceObject,
): Part {
  if (!isReference(part)) return part;
  const [kind = "", name = ""] = part.$ref.split("/").slice(-2);
  const components = document.components as Record<string, Record<string, Part>> | undefined;
  const found = components?.[kind]?.[name];
  if (!found) throw new Error(`The OpenAPI document has no ${part.$ref}`);
  return { ...found, ...part };
}
