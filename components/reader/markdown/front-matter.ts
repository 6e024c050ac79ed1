import type { Element, ElementContent } from "hast";
import { element } from "./tree";

function cellOf(value: unknown): ElementContent[] {
  if (value instanceof Map) return [tableOf(value)];
  if (!Array.isArray(value))
    return [{ type: "text", value: typeof value === "string" ? value : "" }];
  return [
    element(
      "ul",
      value.map((item) => element("li", cellOf(item))),
    ),
  ];
}

function tableOf(fields: Map<unknown, unknown>): Element {
  const rows = Array.from(fields, ([name, value]) =>
    element("tr", [element("th", cellOf(name), { scope: "row" }), element("td", cellOf(value))]),
  );
  return element("table", [element("tbody", rows)]);
}

/** A table of the fields, or the YAML as code if it cannot be read as fields. */
export async function frontMatter(yaml: string): Promise<Element> {
  const { parse } = await import("yaml");
  try {
    // Every value stays as it was typed: version 1.10 is not 1.1.
    const fields: unknown = parse(yaml, { schema: "failsafe", mapAsMap: true, logLevel: "error" });
    if (fields instanceof Map) return tableOf(fields);
  } catch {
    // Bad syntax, aliases that multiply, or one that holds itself.
  }
  return element("pre", [element("code", yaml, { className: ["language-yaml"] })]);
}
