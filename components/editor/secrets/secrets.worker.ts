import { inspect } from "./inspect";
import type { Checked, Suspicions } from "./suspicions";

addEventListener("message", ({ data, ports: [reply] }: MessageEvent<Checked>) => {
  void inspect(data)
    .catch((): Suspicions => "unchecked")
    .then((suspicions) => reply?.postMessage(suspicions));
});
