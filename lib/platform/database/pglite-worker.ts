// The embedded database's thread. It is sent a port for each connection, over which it speaks
// PostgreSQL's own protocol, and at last null. `npm run generate` bundles it into lib/generated.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { openDurablePglite } from "./durable-pglite";

/** AuthenticationOk, then ReadyForQuery: PGlite has begun its one session by itself. */
const WELCOME = Buffer.from("R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I");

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

let current: MessagePort | undefined;

async function accept(port: MessagePort): Promise<void> {
  current?.close();
  current = port;
  // The last connection may have been dropped in a transaction.
  await pglite.exec("ROLLBACK; DEALLOCATE ALL");
  port.on("message", (messages: Uint8Array) => {
    const isGreeting = messages[0] === 0;
    port.postMessage(isGreeting ? WELCOME : answer(messages));
  });
}

parentPort?.on("message", (port: MessagePort | null) => {
  void (port ? accept(port) : pglite.close().then(() => process.exit(0)));
});
