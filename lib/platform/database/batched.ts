import { setTimeout as sleep } from "node:timers/promises";
import DataLoader from "dataloader";

/** A statement that hangs must not hold up those after it. */
const LONGEST_WAIT_MS = 20;

/**
 * Gathers calls into one statement. A lone call goes at once, and the next wait until it is answered.
 * While calls come in company, statements are also `spacingMs` apart. Most of a query's cost, and
 * nearly all of a commit's, is the same for one row as for fifty.
 */
export function batched<Input, Output>(
  runAll: (inputs: readonly Input[]) => Promise<Output[]>,
  spacingMs: number,
): (input: Input) => Promise<Output> {
  let mayGo: Promise<unknown> = Promise.resolve();
  const loader = new DataLoader(
    (inputs: readonly Input[]) => {
      const outputs = runAll(inputs);
      const answered = Promise.race([outputs.catch(() => {}), sleep(LONGEST_WAIT_MS)]);
      mayGo = inputs.length > 1 ? Promise.all([answered, sleep(spacingMs)]) : answered;
      return outputs;
    },
    {
      cache: false,
      maxBatchSize: 200,
      batchScheduleFn: (dispatch) => void mayGo.then(() => setImmediate(dispatch)),
    },
  );
  return (input) => loader.load(input);
}
