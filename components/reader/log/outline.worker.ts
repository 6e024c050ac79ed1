import { outlineOf } from "@/lib/text/logs/outline";

addEventListener("message", ({ data }: MessageEvent<string>) => postMessage(outlineOf(data)));
