import DataLoader from "dataloader";

/** A statement that hangs must not hold up those after it. */
const LONGEST_WAIT_MS = 20;

/**
 * Gathers into one statement the calls of one turn of the event loop, and those that come while the
 * statement before is under way. Most of a query's cost, and nearly all of a commit's, is the same
 * for one row as for fifty.
 */
export function batched<Input, Output>(
  runAll: (inputs: readonly Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  let underWay: Promise<unknown> = Promise.resolve();
  const loader = new DataLoader(
    (inputs: readonly Input[]) => {
      const outputs = runAll(inputs);
      underWay = new Promise((resolve) => {
        const timer = setTimeout(resolve, LONGEST_WAIT_MS);
        void outputs.finally(() => clearTimeout(timer)).then(resolve, resolve);
      });
      return outputs;
    },
    {
      cache: false,
      maxBatchSize: 200,
      batchScheduleFn: (dispatch) => void underWay.then(() => setImmediate(dispatch)),
    },
  );
  return (input) => loader.load(input);
}
