import type { Element, ElementContent } from "hast";
import { isDrawable } from "./limits";
import { element } from "./tree";

/** Aliases can make it a hundred times as long. */
const LONGEST = 10_000;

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
  const asCode = element("pre", [element("code", yaml, { className: ["language-yaml"] })]);
  if (yaml.length > LONGEST) return asCode;
  try {
    const { parse } = await import("yaml");
    // Every value stays as it was typed: version 1.10 is not 1.1.
    const fields: unknown = parse(yaml, { schema: "failsafe", mapAsMap: true, logLevel: "error" });
    const table = fields instanceof Map ? tableOf(fields) : undefined;
    return table && isDrawable({ type: "root", children: [table] }) ? table : asCode;
  } catch {
    // Bad syntax, aliases that multiply, or one that holds itself.
    return asCode;
  }
}
