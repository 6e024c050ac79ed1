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

test.for([
  ["%82%a0%FF%00", "\x82\xa0\xff\0"],
  ["a+b%2Bc%2541", "a b+c%41"],
  ["%%41%u0041%4g%+1%4", "%A%u0041%4g% 1%4"],
])("%s is read as bytes, and what is no escape stays as it is", async ([sent, bytes]) => {
  const request = new Request("http://site.test", { method: "POST", body: `text=${sent}` });
  expect((await readForm(request)).get("text").bytes.toString("latin1")).toBe(bytes);
});
