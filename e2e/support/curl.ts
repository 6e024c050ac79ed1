import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Reply } from "./reply";

export async function runCurl(args: string[], input?: string | Buffer): Promise<Reply> {
  const options = ["--disable", "--silent", "--show-error", "--include", "--noproxy", "*"];
  const running = promisify(execFile)("curl", [...options, ...args], { encoding: "buffer" });
  running.child.stdin?.end(input);
  return parse((await running).stdout);
}

function parse(output: Buffer): Reply {
  const headEnd = output.indexOf("\r\n\r\n");
  const [statusLine = "", ...lines] = output.toString("latin1", 0, headEnd).split("\r\n");
  const status = Number(statusLine.split(" ")[1]);
  const rest = output.subarray(headEnd + 4);
  if (status === 100) return parse(rest);

  const headers = lines.map((line) => line.split(/: (.*)/));
  return new Reply(
    status,
    Object.fromEntries(headers.map(([name = "", value]) => [name.toLowerCase(), value])),
    rest,
  );
}
