import { randomBytes } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { ORDINARY_BYTES, UNRESERVED_BYTES } from "@/lib/limits/in-flight";
import { collectIfGrown } from "@/lib/platform/garbage";
import { readBody } from "./body";

vi.mock("@/lib/platform/garbage", { spy: true });

const CAP = 3 * ORDINARY_BYTES;
const CUT_OFF = { refused: "invalid" };
const TOO_LARGE = { refused: "too_large" };

function read(bytes, { announced, pieceBytes = 5000 } = {}) {
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += pieceBytes) yield bytes.subarray(at, at + pieceBytes);
  }
  const headers = new Headers(announced === undefined ? {} : { "content-length": announced });
  return readBody({ headers, body: pieces() }, { cap: CAP, maxBytes: CAP });
}

test.each([0, 1, UNRESERVED_BYTES, UNRESERVED_BYTES + 1, ORDINARY_BYTES, ORDINARY_BYTES + 1, CAP])(
  "a body of %i bytes arrives exactly, announced or not, in pieces or whole",
  async (size) => {
    const sent = randomBytes(size);

    for (const announced of [size, undefined])
      for (const pieceBytes of [5000, CAP])
        expect(sent.equals(await read(sent, { announced, pieceBytes }))).toBe(true);
  },
);

test.each([
  [99, 100, CUT_OFF],
  [CAP - 1, CAP, CUT_OFF],
  [101, 100, TOO_LARGE],
  [CAP, CAP - 1, TOO_LARGE],
  [CAP + 1, undefined, TOO_LARGE],
])("a body of %i bytes that announces %s is refused", async (size, announced, refusal) => {
  expect(await read(Buffer.alloc(size), { announced })).toMatchObject(refusal);
});

test("a large body costs its memory and a collection only once it is coming", async () => {
  const allocate = vi.spyOn(Buffer, "allocUnsafe");
  onTestFinished(() => allocate.mockRestore());
  vi.mocked(collectIfGrown).mockClear();

  await read(Buffer.alloc(1), { announced: CAP });
  expect(allocate).not.toHaveBeenCalledWith(CAP);
  expect(collectIfGrown).not.toHaveBeenCalled();

  await read(Buffer.alloc(CAP), { announced: CAP });
  expect(allocate).toHaveBeenCalledWith(CAP);
  expect(collectIfGrown).toHaveBeenCalledOnce();
});
