// The embedded database's thread. It is sent a port for each connection, over which it speaks
// PostgreSQL's own protocol, and at last null. `npm run generate` bundles it into lib/generated.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { openDurablePglite } from "./durable-pglite";
import { shareSession } from "./one-session";

const { folder, packageFolder } = workerData as { folder: string; packageFolder: string };
const pglite = await openDurablePglite(folder, packageFolder);
// PGlite swallows its own panic, and would spin for ever. Here, this ends only the thread.
Object.assign(pglite.Module, { onAbort: () => process.exit(1) });

function answer(messages: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  const onRawData = (part: Uint8Array): void => void parts.push(part.slice());
  void pglite.execProtocolRawStream(messages, { onRawData, syncToFs: false });
  // Not a slice of Node's shared pool, all of which would be copied to the other thread.
  return new Uint8Array(Buffer.concat(parts));
}

const accept = shareSession(answer);

parentPort?.on("message", (port: MessagePort | null) => {
  if (port) accept(port);
  else void pglite.close().then(() => process.exit(0));
});
