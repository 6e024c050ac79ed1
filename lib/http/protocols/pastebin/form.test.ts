import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readForm } from "./form";

vi.mock("@/lib/pastes/allowance", () => ({
  maxPasteBytes: () => 1000,
  largestPasteBytes: () => 1_000_000,
}));

const LARGE = `text=${"x".repeat(500_000)}`;
const CUT_OFF = { refused: "invalid" };

function upload(start: string, headers = {}) {
  let sender!: ReadableStreamDefaultController;
  const body = new ReadableStream({ start: (controller) => void (sender = controller) });
  sender.enqueue(Buffer.from(start));
  const init = { method: "POST", body, headers, duplex: "half" };
  return { sender, form: readForm(new Request("http://site.test", init)) };
}

async function textOf(whole: string): Promise<string | undefined> {
  const { sender, form } = upload(whole);
  sender.close();
  const read = await form;
  return "refused" in read ? undefined : `text=${read.get("text")}`;
}

const four = (start: string, headers = {}) => [1, 2, 3, 4].map(() => upload(start, headers));

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

test("forms that only promise to be large hold up nobody", async () => {
  four("text=");
  four("text=", { "content-length": "2000000" });
  expect(await textOf(LARGE)).toBe(LARGE);
});

test("stalled large forms hold up no small one, and lose their turn", async () => {
  const stalled = four(LARGE);
  const gone = four(LARGE);
  const waiting = textOf(LARGE);
  expect(await textOf("text=small")).toBe("text=small");

  for (const { sender } of gone) sender.error(new Error("aborted"));
  await vi.advanceTimersByTimeAsync(10_000);
  for (const { form } of [...stalled, ...gone]) expect(await form).toMatchObject(CUT_OFF);
  expect(await waiting).toBe(LARGE);
});
