import type { Line } from "./lines";
import type { Span } from "./outline";

const FRAME =
  /^(?:at \S|File ".*", line \d|(?:from |# )?\S+:\d+:in [`']|\.\.\. \d+ (?:more|common frames)|\S+\.(?:go|s):\d+(?: \+0x\w+)?$|\d+: +(?:0x\w+ - )?[<\w]\S*::)/;

export const isFrame = (message: string): boolean => FRAME.test(message);

const JAVA_LIBRARIES = [
  "java|javax|jakarta|jdk|sun|kotlinx?|scala|groovy|clojure|junit|sbt|reactor|akka|androidx?",
  String.raw`org\.(?:junit|testng|mockito|gradle|codehaus|springframework|hibernate|scalatest)`,
  String.raw`org\.apache\.(?:maven|tools|catalina|coyote|tomcat|http|spark|kafka)|org\.eclipse\.(?:jetty|sisu)`,
  String.raw`com\.(?:sun|android|fasterxml)|io\.netty|worker\.org\.gradle`,
].join("|");

/** Frames of a runtime or of installed packages. */
const LIBRARY = new RegExp(
  [
    String.raw`[/\\(]node_modules[/\\]|[ (](?:node:|internal/)|\((?:<anonymous>|native)\)$`,
    String.raw`[/\\](?:site|dist)-packages[/\\]|/lib(?:64)?/python[\d.]+/|"<frozen `,
    String.raw`^at (?:[\w.@-]*/{1,2})?(?:${JAVA_LIBRARIES})[./]`,
    String.raw`/pkg/mod/|/(?:local/go|go-?\d[\w.]{0,30}|go/[\d.]+/\w+)/src/|^(?:runtime|testing)/|/src/(?:runtime|testing|net/http|reflect)/\w+\.(?:go|s):`,
    String.raw`/rustc/|/\.cargo/registry/|^\d+: +(?:0x\w+ - )?<?(?:std|core|alloc|tokio|test)::`,
    String.raw`/gems/|/lib/ruby/|<internal:`,
  ].join("|"),
);

export const isLibraryFrame = (message: string): boolean =>
  isFrame(message) && LIBRARY.test(message);

const FEWEST_FRAMES = 4;

/** Go names the function above its file. Python quotes the source below, and Rust names the file there. */
function frameAt(lines: Line[], index: number): Line[] {
  const [first, second] = [lines[index] as Line, lines[index + 1]];
  if (second && first.message.endsWith(")") && /^\S+\.(go|s):\d/.test(second.message))
    return isFrame(second.message) ? [first, second] : [];
  if (second && /^\d+: /.test(first.message) && second.message.startsWith("at "))
    return [first, second];
  if (!isFrame(first.message)) return [];
  const below = first.message.startsWith("File ") ? lines.slice(index + 1, index + 6) : [];
  const end = below.findIndex(({ indent }) => indent <= first.indent);
  return [first, ...below.slice(0, end < 0 ? undefined : end)];
}

/** Long runs of frames that are not the program's own. */
export function libraryFrames(lines: Line[]): Span[] {
  const runs: (Span & { frames: number })[] = [];
  for (let index = 0; index < lines.length;) {
    const frame = frameAt(lines, index);
    index += frame.length || 1;
    const [first] = frame;
    if (!first || !frame.slice(0, 2).some(({ message }) => isLibraryFrame(message))) continue;
    const to = first.number + frame.length - 1;
    const run = runs.at(-1);
    if (run?.to === first.number - 1) Object.assign(run, { to, frames: run.frames + 1 });
    else runs.push({ from: first.number, to, frames: 1 });
  }
  return runs.filter(({ frames }) => frames >= FEWEST_FRAMES).map(({ from, to }) => ({ from, to }));
}
