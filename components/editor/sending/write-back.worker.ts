import { type EditedText, writeBack } from "@/lib/text/write-back";

addEventListener("message", ({ data }: MessageEvent<EditedText>) => postMessage(writeBack(data)));
