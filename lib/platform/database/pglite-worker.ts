// The embedded database's thread. It is sent a port for each connection, over which it speaks
// PostgreSQL's own protocol, and at last null. If it fails, it first sends back the reason.
// `npm run generate` bundles it into lib/generated.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { createDatabase, openDurablePglite } from "./durable-pglite";
import { shareSession } from "./one-session";

export type WorkerData = { folder: string; packageFolder: string; isNew: boolean };

const { folder, packageFolder, isNew } = workerData as WorkerData;
if (isNew) await createDatabase(folder, packageFolder);
// oxlint-disable-next-line unicorn/require-post-message-target-origin -- A port takes none.
const pglite = await openDurablePglite(folder, (reason) => parentPort?.postMessage(reason));
// PGlite swallows its own panic, and would spin for ever. Here, this ends only the thread.
Object.assign(pglite.Module, { onAbort: () => process.exit(1) });

function answer(messages: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  const onRawData = (part: Uint8Array): void => void parts.push(part.slice());
  // It has answered before it returns. `execProtocolRawSync` would also parse and keep each row.
  void pglite.execProtocolRawStream(messages, { onRawData, syncToFs: false });
  // Not a slice of Node's shared pool, all of which would be copied to the other thread.
  return new Uint8Array(Buffer.concat(parts));
}

const accept = shareSession(answer);

parentPort?.on("message", (port: MessagePort | null) => {
  if (port) accept(port);
  else void pglite.close().then(() => process.exit(0));
});
