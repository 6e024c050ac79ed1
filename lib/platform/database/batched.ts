import DataLoader from "dataloader";

/**
 * Gathers the calls of one turn of the event loop into one statement. Most of a query's cost, and
 * nearly all of a commit's, is the same for one row as for fifty.
 */
export function batched<Input, Output>(
  runAll: (inputs: readonly Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  const loader = new DataLoader(runAll, {
    cache: false,
    maxBatchSize: 200,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });
  return (input) => loader.load(input);
}
