import { expect as base, type Locator } from "@playwright/test";
import type { Reply } from "./reply";

function verdict(pass: boolean, wanted: string, reply: Reply) {
  const got = `${reply.status} ${reply.headers["content-type"]}\n${reply.text.slice(0, 400)}`;
  return {
    pass,
    message: () => `Expected ${pass ? "anything but " : ""}${wanted}\nReceived ${got}`,
  };
}

type CodeContent = { cmTile: { root: { view: { state: { doc: { toString(): string } } } } } };

/** The code editor draws only the lines near the screen, so its text is read from its state. */
const textInBox = (box: HTMLElement): string =>
  box instanceof HTMLTextAreaElement
    ? box.value
    : (box as unknown as CodeContent).cmTile.root.view.state.doc.toString();

export const expect = base.extend({
  /** `toHaveValue` for the editor's box, with scripts or without. */
  async toHoldText(box: Locator, text: string) {
    let held: string | undefined;
    const holds = async () => (held = await box.evaluate(textInBox)) === text;
    const pass = await base
      .poll(holds, { intervals: [20, 50, 100, 250] })
      .toBe(!this.isNot)
      .then(
        () => !this.isNot,
        () => this.isNot,
      );
    const [wanted, got] = [text, held].map((each) => JSON.stringify(each?.slice(0, 400)));
    return { pass, message: () => `Expected ${pass ? "not " : ""}${wanted}\nReceived ${got}` };
  },

  toHaveStatus(reply: Reply, status: number) {
    return verdict(reply.status === status, `status ${status}`, reply);
  },

  /** A 200 with exactly these bytes. */
  toServe(reply: Reply, content: string | Buffer) {
    const pass = reply.status === 200 && reply.bytes.equals(Buffer.from(content));
    return verdict(pass, `200 with ${JSON.stringify(content.toString().slice(0, 400))}`, reply);
  },

  /** An RFC 9457 problem whose detail names the cause. */
  toBeProblem(reply: Reply, status: number, cause = /./) {
    const isProblem = reply.headers["content-type"]?.startsWith("application/problem+json");
    const { type, title, code, detail = "", status: stated } = isProblem ? reply.json : {};
    const complete = Boolean(type && title && code) && stated === status;
    const pass = reply.status === status && complete && cause.test(detail);
    return verdict(pass, `a ${status} problem matching ${cause}`, reply);
  },

  /** An error for a shell: one plain line that names the cause. */
  toBeErrorLine(reply: Reply, status: number, cause = /./) {
    const isPlain = reply.headers["content-type"]?.startsWith("text/plain") === true;
    const isLine = isPlain && /^.+\n$/.test(reply.text);
    const pass = reply.status === status && isLine && cause.test(reply.text);
    return verdict(pass, `a ${status} with one line matching ${cause}`, reply);
  },
});
