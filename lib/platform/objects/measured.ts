import { metrics, timed } from "@/lib/platform/metrics";
import type { ObjectStore } from "./object-store";

const timedAs = <T>(operation: string, work: () => Promise<T>): Promise<T> =>
  timed(metrics.objectSeconds.labels(operation), work);

export const measured = (store: ObjectStore): ObjectStore => ({
  ...store,
  put: (id, bytes) => timedAs("put", () => store.put(id, bytes)),
  get: (id) => timedAs("get", () => store.get(id)),
  delete: (id) => timedAs("delete", () => store.delete(id)),
});
