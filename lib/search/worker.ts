// The searching thread. `npm run generate` bundles it into lib/generated/search-worker.js.
import { parentPort } from "node:worker_threads";
import { findTerms, type Hit } from "@/lib/text/search/find";
import type { Searchable } from "@/lib/text/search/passages";
import { filterOf } from "./filter";

export type Task = { paste: Searchable } & (
  | { name: "find"; terms: string[] }
  | { name: "filter"; key: Uint8Array }
);

export type Results = { find: Hit | undefined; filter: Uint8Array };

parentPort?.on("message", (task: Task) =>
  parentPort?.postMessage(
    task.name === "find" ? findTerms(task.paste, task.terms) : filterOf(task.paste, task.key),
  ),
);
