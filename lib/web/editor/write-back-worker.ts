// `npm run generate` bundles it into lib/generated/write-back-worker.js.
import { parentPort } from "node:worker_threads";
import { type EditedText, writeBack } from "@/lib/text/write-back";

parentPort?.on("message", (edited: EditedText) => parentPort?.postMessage(writeBack(edited)));
