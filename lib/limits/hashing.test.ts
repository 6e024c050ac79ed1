import { setImmediate as nextRound } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { guessInTurn } from "./hashing";

vi.mock("node:os", async (original) => ({ ...(await original()), availableParallelism: () => 2 }));

test("on two cores, one password is checked at a time", async () => {
  const steps = [];
  const guess = (address) =>
    guessInTurn(address, [], async () => {
      steps.push(`${address} starts`);
      await nextRound();
      steps.push(`${address} ends`);
      return { address };
    });

  expect(await Promise.all(["a", "b"].map(guess))).toEqual([{ address: "a" }, { address: "b" }]);
  expect(steps).toEqual(["a starts", "a ends", "b starts", "b ends"]);
});
