import { randomInt } from "node:crypto";
import { expect } from "./expect";
import type { Site } from "./site";

/** Three readers, each on a network of their own, report the paste, which hides it. */
export async function hideByReports(site: Site, key: string): Promise<void> {
  for (const reader of [1, 2, 3]) {
    const reply = await site
      .visitor(`2001:db8:${randomInt(0x1000).toString(16)}${reader}::1`)
      .send(
        "POST",
        `/api/v1/pastes/${key}/reports`,
        { "content-type": "application/json" },
        '{"reason":"spam"}',
      );
    expect(reply).toHaveStatus(202);
  }
}
