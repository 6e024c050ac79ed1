import { expect } from "./expect";
import type { Visitor } from "./visitor";

const HIDDEN_INPUT = /<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g;

/** Loads a page. Resolves to a way to post its form with this button, as a browser without scripts does. */
export async function formOf(visitor: Visitor, path: string, button: string, headers = {}) {
  const { text } = await visitor.get(path, headers);
  const html = text.match(/<form.*?<\/form>/gs)?.find((each) => each.includes(`>${button}<`));
  expect(html, `${path} has a button "${button}"`).toBeDefined();

  return async (fields: Record<string, string> = {}) => {
    const form = new FormData();
    for (const [, name, value = ""] of html.matchAll(HIDDEN_INPUT))
      form.set(name, value.replaceAll("&quot;", '"'));
    for (const [name, value] of Object.entries(fields)) form.set(name, value);
    const encoded = new Response(form);
    const typed = { ...headers, "content-type": encoded.headers.get("content-type") };
    return visitor.send("POST", path, typed, Buffer.from(await encoded.arrayBuffer()));
  };
}
