import { expect, test, vi } from "vitest";
import { readForm } from "./form";

vi.mock("@/lib/pastes/allowance", () => ({ largestPasteBytes: () => 1_000_000 }));

test.for(["", "a", "ab"])("a long field is exact wherever its pieces end: %j", async (start) => {
  const text = start + "é".repeat(400_000);
  const body = `text=${encodeURIComponent(text)}&empty=&after=a+b`;
  const form = await readForm(new Request("http://site.test", { method: "POST", body }));

  expect([...form.keys()]).toEqual(["text", "after"]);
  expect(form.get("text").bytes.equals(Buffer.from(text))).toBe(true);
  expect(String(form.get("after").bytes)).toBe("a b");
});
