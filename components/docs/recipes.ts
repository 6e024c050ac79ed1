import { gitHubActions, gitLabCi } from "./ci-recipes";
import { liveWithCurl } from "./live-recipe";
import type { Openness, Recipe } from "./recipe";

const curlFor = ({ guestsPaste }: Openness): string =>
  guestsPaste ? "curl" : 'curl -H "Authorization: Bearer $OFFCUT_TOKEN"';

const curl = (origin: string, site: Openness): Recipe => ({
  id: "curl",
  title: "curl",
  about: `There is nothing to install. Each command prints the link, and curl on that link${site.guestsRead ? "" : ", with the same header,"} prints the text.`,
  snippets: [
    {
      caption: "A command's output",
      code: `ls -l | ${curlFor(site)} --data-binary @- '${origin}'`,
    },
    { caption: "A file, with its name", code: `${curlFor(site)} -T notes.md '${origin}'` },
    { caption: "Several files", code: `${curlFor(site)} -F file=@a.py -F file=@b.py '${origin}'` },
    {
      caption: "Read once, within an hour",
      code: `${curlFor(site)} --data-binary @notes.md '${origin}/?ttl=1h&burn=1'`,
    },
  ],
});

const shell = (origin: string): Recipe => ({
  id: "shell",
  title: "Shell function",
  about:
    "For bash and zsh, with curl 7.76 or later. It prints only the link. If the paste is refused, it says why and fails.",
  snippets: [
    {
      caption: "Add to ~/.bashrc or ~/.zshrc",
      code: `share() {
  local args=() file reply
  for file in "$@"; do
    file=\${file//\\\\/\\\\\\\\}
    file=\${file//\\"/\\\\\\"}
    args+=(-F "file=@\\"$file\\"")
  done
  [ $# -gt 0 ] || args=(--data-binary @-)
  # The token goes through a pipe, so that ps cannot show it.
  reply=$(curl -sS --fail-with-body "\${args[@]}" '${origin}' \\
    -H @<(echo "\${OFFCUT_TOKEN:+Authorization: Bearer $OFFCUT_TOKEN}")) ||
    { printf '%s\\n' "$reply" >&2; return 1; }
  printf '%s\\n' "$reply"
}`,
    },
    { caption: "Use the function", code: "ls -l | share\nshare a.py b.py" },
  ],
});

const powerShell = (origin: string): Recipe => ({
  id: "powershell",
  title: "PowerShell",
  about:
    "For Windows PowerShell 5.1 and PowerShell 7. It sends bytes, because 5.1 would not send a string as UTF-8. Give a file by its name to keep it exactly.",
  snippets: [
    {
      caption: "Add to $PROFILE",
      code: `function Send-Paste([string]$Path) {
  $ErrorActionPreference = 'Stop'
  if ($Path) {
    $bytes = [IO.File]::ReadAllBytes((Convert-Path -LiteralPath $Path))
  } else {
    $bytes = [Text.Encoding]::UTF8.GetBytes(($input | Out-String))
  }
  $headers = @{}
  if ($env:OFFCUT_TOKEN) { $headers.Authorization = "Bearer $env:OFFCUT_TOKEN" }
  $link = Invoke-RestMethod -Method Post -Uri '${origin}' \`
    -Headers $headers -ContentType 'application/octet-stream' -Body $bytes
  $link.Trim()
}`,
    },
    { caption: "Use it in PowerShell", code: "Get-Process | Send-Paste\nSend-Paste notes.md" },
  ],
});

const vim = (origin: string, site: Openness): Recipe => ({
  id: "vim",
  title: "Vim",
  about:
    ":Share pastes the whole buffer, or the lines that you selected, and shows the link. The buffer stays as it is.",
  snippets: [
    {
      caption: "Add to ~/.vimrc",
      code: `command! -range=% Share <line1>,<line2>write
  \\ !${curlFor(site)} -sS --fail-with-body --data-binary @- '${origin}'`,
    },
  ],
});

const client = (origin: string): Recipe => ({
  id: "offcut",
  title: "The offcut command",
  about:
    "It pastes, reads, lists and deletes. It is one file for Node 20 or later, with this site as its default. If your shell does not find it, add ~/.local/bin to your PATH.",
  snippets: [
    {
      caption: "Install or update it",
      code: `curl -fsS --create-dirs -o ~/.local/bin/offcut '${origin}/client' &&\n  chmod +x ~/.local/bin/offcut`,
    },
    { caption: "Use the command", code: "ls -l | offcut\noffcut a.py b.py" },
    { caption: "Let others watch a command as it runs", code: "offcut run -- ls -l" },
  ],
});

const encrypted = (_: string, { encrypts }: Openness): Recipe => ({
  id: "encrypted",
  title: "Hand over a secret",
  about:
    "The offcut command encrypts the text before it leaves your machine. The key is at the end of the link, so this site cannot read the paste, and a lost link is a lost paste." +
    (encrypts === "members" ? " Only members can encrypt here, so run offcut login first." : ""),
  snippets: [
    {
      caption: "Encrypt it, for one reading",
      code: 'link=$(offcut --encrypt --burn --ttl 1h notes.md) && echo "$link"',
    },
    { caption: "Read it, with the link in quotes", code: 'offcut get "$link"' },
  ],
});

const pastebinit = (origin: string, { guestsPaste }: Openness): Recipe => ({
  id: "pastebinit",
  title: "pastebinit",
  about:
    "Debian and Ubuntu package it. Always give -b: without it, pastebinit sends your text to a public site." +
    (guestsPaste ? "" : " Put your token after api_user_key in the file."),
  snippets: [
    {
      caption: "Tell it about this site",
      code: `mkdir -p ~/.pastebin.d &&\n  curl -fsS '${origin}/pastebinit.conf' -o ~/.pastebin.d/offcut.conf`,
    },
    {
      caption: "Use pastebinit",
      code: `ls -l | pastebinit -b '${origin.replace(/^\w+:\/\//, "")}'`,
    },
  ],
});

/** `origin` must come from `printableOrigin`: quotes are all that stands around it here. */
export const recipesFor = (origin: string, site: Openness): Recipe[] =>
  [
    curl,
    shell,
    powerShell,
    vim,
    client,
    ...(site.encrypts === "off" ? [] : [encrypted]),
    gitHubActions,
    gitLabCi,
    liveWithCurl,
    pastebinit,
  ].map((recipe) => recipe(origin, site));
