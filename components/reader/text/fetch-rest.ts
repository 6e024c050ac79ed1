import { checkSession, noteSessionEnded } from "@/components/ui/session/standing";
import type { FileView } from "@/lib/web/view/paste-view";

/** Streams the text of a file that follows what its page already holds. */
export async function* fetchRest(url: string, { text, charset }: FileView): AsyncIterable<string> {
  const response = await fetch(url);
  if (response.headers.get("x-problem") === "sign_in_required") noteSessionEnded();
  // A paste that needs an account is not found without one.
  else if (response.status === 404) checkSession();
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}`);
  const reader = response.body.pipeThrough(new TextDecoderStream(charset)).getReader();

  let expected = text;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const repeated = next.value.slice(0, expected.length);
      if (!expected.startsWith(repeated)) throw new Error("The paste has changed");
      expected = expected.slice(repeated.length);
      yield next.value.slice(repeated.length);
    }
  } finally {
    // Ends the download if only its start was wanted.
    reader.cancel().catch(() => {});
  }
}
