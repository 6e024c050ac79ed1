import { afterEach, expect, test, vi } from "vitest";
import * as finder from "@/lib/text/secrets/find-secrets";
import { checkForSecrets } from "./secret-check";

vi.mock("./prompt", () => ({ confirm: async () => false }));
afterEach(() => vi.restoreAllMocks());

const token = ["ghp", "q7Rt2Wm9Zk4B".repeat(3)].join("_");
const file = (name) => ({ name, label: `logs/${name}`, bytes: Buffer.from("clean") });

test("a secret in the title or a name stops the paste, and is not repeated", async () => {
  await expect(checkForSecrets([file("a"), file(`${token}.txt`)], token)).rejects.toThrow(
    "secret: GitHub token in the title; GitHub token in the name of file 2. Nothing was sent",
  );
});

test("a check that fails stops the paste as a secret does", async () => {
  vi.spyOn(finder, "findSecretsInAll").mockImplementation(() => {
    throw new RangeError("Out of memory");
  });
  await expect(checkForSecrets([file("a")])).rejects.toMatchObject({
    kind: "secret",
    message: expect.stringMatching(/check for secrets failed.*--force/),
  });
});
