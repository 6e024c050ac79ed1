import { spawn } from "node:child_process";

function browserCommand(): [program: string, ...args: string[]] | undefined {
  const { BROWSER, DISPLAY, SSH_CONNECTION, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  if (BROWSER) return [BROWSER];
  // Over SSH, this machine's screen is not the one in front of the person who is typing.
  if (!SSH_CONNECTION && process.platform === "darwin") return ["open"];
  if (!SSH_CONNECTION && (process.platform === "win32" || WSL_DISTRO_NAME))
    return ["rundll32.exe", "url.dll,FileProtocolHandler"];
  return DISPLAY || WAYLAND_DISPLAY ? ["xdg-open"] : undefined;
}

/** Neither waits nor fails: the caller has printed the link too. */
export function openBrowser(url: URL): void {
  const [program, ...args] = browserCommand() ?? [];
  if (!program) return;
  spawn(program, [...args, url.href], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
