import DataLoader from "dataloader";

/**
 * Gathers the calls of one turn of the event loop, or of `waitMs`, into one statement. Most of a query's cost, and
 * nearly all of a commit's, is the same for one row as for fifty.
 */
export function batched<Input, Output>(
  runAll: (inputs: readonly Input[]) => Promise<Output[]>,
  { waitMs }: { waitMs?: number } = {},
): (input: Input) => Promise<Output> {
  const loader = new DataLoader(runAll, {
    cache: false,
    maxBatchSize: 200,
    batchScheduleFn: (dispatch) => (waitMs ? setTimeout(dispatch, waitMs) : setImmediate(dispatch)),
  });
  return (input) => loader.load(input);
}
