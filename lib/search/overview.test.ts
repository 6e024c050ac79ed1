import { expect, test } from "vitest";
import { createPaste } from "@/lib/pastes/create";
import { openPaste } from "@/lib/pastes/open";
import { DEFAULTS } from "@/lib/pastes/options";
import { revisePaste } from "@/lib/pastes/revise";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { overviewIn } from "./overview";

const { db } = await startTestPlatform({ RATE_LIMITS: "off" });
const member = await db.user.create({ data: { email: "a@example.com" } });
const owner = { network: "192.0.2.1", member };

const logFailingAt = (line, count) =>
  Array.from({ length: count }, () => "12:00:00 INFO compiled a module\n")
    .with(line - 1, "TypeError: order has no total\n")
    .join("");

test.each([20, 200, 2000])(
  "a log of %i lines has one outline for all its readers, until an edit of the same size",
  async (count) => {
    const files = [{ content: logFailingAt(5, count) }];
    const { key } = await createPaste({ ...DEFAULTS, files }, owner);
    const overview = async () => overviewIn(await openPaste(key, owner), owner);

    const first = await overview();
    expect(first.logs[0].levels.indexOf("E")).toBe(4);
    expect(await overview()).toEqual(first);

    await revisePaste(key, { content: logFailingAt(9, count) }, owner);
    expect((await overview()).logs[0].levels.indexOf("E")).toBe(8);
  },
);
