import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { apiMember } from "./support/api-member";
import { SECRET } from "./support/client";
import { SAMPLES, test as base } from "./support/terminal";
import { expect } from "./support/test";
import { keyOf } from "./support/visitor";

const test = base.extend<{ recipe: (caption: string) => Promise<string> }>({
  recipe: async ({ page, terminal }, provide) => {
    await page.goto(`${terminal.url}/docs`);
    await provide((name) =>
      page.getByRole("figure", { name, exact: true }).locator("pre").innerText(),
    );
  },
});

// The recipes are there without it.
test.use({ javaScriptEnabled: false });

const pasteAt = (link: string) => ({ key: keyOf(link), deleteToken: "" });
const filesOf = ({ json }) => json.files.map(({ name, content }) => [name, content]);

test("the curl one-liners paste what they say", async ({ recipe, terminal, guest }) => {
  async function reveal(caption: string) {
    const { stdout, faults } = await terminal.run(await recipe(caption));
    expect(faults, caption).toEqual([]);
    return guest.reveal(pasteAt(stdout));
  }

  expect(filesOf(await reveal("A command's output"))).toEqual([
    [null, expect.stringContaining("a.py\n")],
  ]);
  expect(filesOf(await reveal("A file, with its name"))).toEqual([
    ["notes.md", SAMPLES["notes.md"]],
  ]);
  expect(filesOf(await reveal("Several files"))).toEqual([
    ["a.py", SAMPLES["a.py"]],
    ["b.py", SAMPLES["b.py"]],
  ]);
  expect((await reveal("Read once, within an hour")).json.burn_after_reading).toBe(true);
});

test("the shell function takes input, files and a token, and fails aloud", async ({
  recipe,
  terminal,
  guest,
  site,
}) => {
  const definition = await recipe("Add to ~/.bashrc or ~/.zshrc");
  const run = (script: string, variables = {}) =>
    terminal.run(`${definition}\n${script}`, variables);

  expect(await guest.raw(pasteAt((await run("share < notes.md")).stdout))).toServe(
    SAMPLES["notes.md"],
  );

  const ODD = 'a "b", c;type=d\\e.txt';
  await writeFile(join(terminal.folder, ODD), "odd\n");
  const several = await guest.reveal(pasteAt((await run('share a.py "$ODD"', { ODD })).stdout));
  expect(several.json.files.map(({ content }) => content)).toEqual([SAMPLES["a.py"], "odd\n"]);

  const member = await apiMember(site);
  const used = await run(await recipe("Use the function"), { OFFCUT_TOKEN: member.token });
  expect(await member.keys()).toEqual(used.stdout.trim().split("\n").map(keyOf).toReversed());

  expect(await run("share < /dev/null")).toEqual({
    stdout: "",
    stderr: expect.stringContaining("empty"),
    faults: ["POST /: 400", "exit status 1"],
  });
  expect(await run("share missing.txt")).toMatchObject({ stdout: "", faults: ["exit status 1"] });
});

test("Vim pastes the buffer or a range, and leaves the buffer alone", async ({
  recipe,
  terminal,
  guest,
}) => {
  await writeFile(join(terminal.folder, ".vimrc"), await recipe("Add to ~/.vimrc"));

  const { stdout, faults } = await terminal.run(
    "vim -N -u .vimrc -i NONE -es -c Share -c 3,4Share -c 'write after.md' -c quit notes.md",
  );

  expect(faults).toEqual([]);
  const [whole = "", range = ""] = stdout.match(/http:\S+/g) ?? [];
  expect(await guest.raw(pasteAt(whole))).toServe(SAMPLES["notes.md"]);
  expect(await guest.raw(pasteAt(range))).toServe("Grüße, 世界\nthe end\n");
  expect(await readFile(join(terminal.folder, "after.md"), "utf8")).toBe(SAMPLES["notes.md"]);
});

/** The scripts of a recipe in YAML, each less its indent. */
const scriptsIn = (yaml: string): string[] =>
  [...yaml.matchAll(/\|\n(( +).*(?:\n\2.*)*)/g)].map(([, script = "", indent = ""]) =>
    script.replace(new RegExp(`^${indent}`, "gm"), ""),
  );

const SERVICES = {
  "GitHub Actions": {
    caption: "Add to a job's steps",
    linkIn: async (folder: string) =>
      (await readFile(join(folder, "summary"), "utf8")).replace("The log: ", "").trim(),
  },
  "GitLab CI": {
    caption: "Add to .gitlab-ci.yml",
    linkIn: async (folder: string) =>
      JSON.parse(await readFile(join(folder, "offcut.json"), "utf8")).log[0].external_link.url,
  },
};

for (const [service, { caption, linkIn }] of Object.entries(SERVICES)) {
  test(`${service}: a step fails as itself, and colleagues can read its redacted log`, async ({
    recipe,
    terminal,
    guest,
    site,
  }) => {
    const [build = "", share = ""] = scriptsIn(await recipe(caption));
    const job = {
      RUNNER_TEMP: terminal.folder,
      GITHUB_JOB: "test",
      GITHUB_STEP_SUMMARY: join(terminal.folder, "summary"),
      CI_JOB_NAME: "test",
      CI_JOB_STATUS: "failed",
      OFFCUT_URL: "",
    };
    const make = `#!/bin/sh\nseq 400000; echo "error: bad ${SECRET}" >&2; exit 7`;
    await writeFile(join(terminal.folder, "bin/make"), make, { mode: 0o755 });
    await writeFile(join(terminal.folder, "package.json"), '{"type": "module"}');

    const built = await terminal.run(build, job);
    expect(built.faults).toEqual(["exit status 7"]);
    expect(built.stdout.slice(-100)).toContain("400000\nerror: bad");

    const member = await apiMember(site);
    for (const OFFCUT_TOKEN of ["", member.token]) {
      await writeFile(job.GITHUB_STEP_SUMMARY, "");
      const { stdout, stderr } = await terminal.run(share, { ...job, OFFCUT_TOKEN });
      const link = await linkIn(terminal.folder);
      expect(stdout, stderr).toBe(`The log: ${link}\n`);
      const { text } = await guest.raw(pasteAt(link));
      expect(text.slice(0, 4) + text.slice(-22)).toBe("1\n2\nerror: bad [REDACTED]\n");
      const { title, visibility, created_at, expires_at } = (await guest.details(pasteAt(link)))
        .json;
      expect([title, visibility]).toEqual(["test failed", "unlisted"]);
      expect((Date.parse(expires_at) - Date.parse(created_at)) / 86_400_000).toBeCloseTo(7);
    }
    expect(await member.keys()).toHaveLength(1);
  });
}

test("the live script sends exact bytes and heartbeats, and gives the exit code", async ({
  recipe,
  terminal,
  guest,
}) => {
  const script = await recipe("Save the script");
  expect(
    (await terminal.run(`${script}\n${await recipe("Run a command with it")}`)).faults,
  ).toEqual([]);

  // The command goes on only once the site has its first words, and a heartbeat after them.
  const spy = `#!/bin/sh\necho "$*" >> calls\nPATH=\${PATH#*:} exec curl "$@"`;
  await writeFile(join(terminal.folder, "bin/curl"), spy, { mode: 0o755 });
  await writeFile(
    join(terminal.folder, "job"),
    String.raw`printf 'caf\351\r'; until [ "$(grep -c offset=5 calls)" -gt 1 ]; do sleep 0.1; done
    seq 30000 >&2; cat; exit 3`,
  );
  const { stderr, faults } = await terminal.run("printf end | sh live.sh sh job > shown");

  expect(faults).toEqual(["exit status 3"]);
  const shown = await readFile(join(terminal.folder, "shown"));
  expect(shown.toString("latin1")).toMatch(/^caf\xE9\r1\n.*\n30000\nend$/s);
  expect((await guest.raw(pasteAt(stderr))).bytes).toEqual(shown);
  expect((await guest.details(pasteAt(stderr))).json).toMatchObject({
    live: false,
    exit_code: 3,
    command: "sh job",
  });
});

test("the live script's command comes to no harm if the paste is refused or full", async ({
  recipe,
  terminal,
  guest,
}) => {
  await terminal.run(await recipe("Save the script"));

  const refused = await terminal.run("sh live.sh sh -c 'echo ran; exit 3'", { OFFCUT_TOKEN: "x" });
  expect(refused).toMatchObject({
    stdout: "ran\n",
    faults: [expect.stringMatching(/: 401$/), "exit status 3"],
  });

  const { stdout, stderr } = await terminal.run("sh live.sh seq 400000");
  const [, link = "", kept = ""] = /^(\S+)\n.* is in (\S+)\n$/.exec(stderr) ?? [];
  expect((await readFile(kept, "utf8")) === stdout).toBe(true);
  expect((await guest.details(pasteAt(link))).json).toMatchObject({ live: false, exit_code: 0 });
});

test("the recipe for a secret encrypts it, and reads it again", async ({
  recipe,
  terminal,
  site,
}) => {
  const captions = ["Encrypt it, for one reading", "Read it, with the link in quotes"];
  const script = (await Promise.all(captions.map(recipe))).join("\n");
  const member = await apiMember(site);

  const { stdout, stderr, faults } = await terminal.run(script, { OFFCUT_TOKEN: member.token });

  expect(faults, stderr).toEqual([]);
  expect(stdout.replace(/^http\S+#k=\w{59}\n/, "")).toBe(SAMPLES["notes.md"]);
  expect((await member.list()).json.items).toMatchObject([{ encrypted: true, views_left: 1 }]);
});

for (const [client, captions] of Object.entries({
  offcut: ["Install or update it", "Use the command", "Let others watch a command as it runs"],
  pastebinit: ["Tell it about this site", "Use pastebinit"],
})) {
  test(`the recipe for ${client} pastes here`, async ({ recipe, terminal, guest }) => {
    const script = (await Promise.all(captions.map(recipe))).join("\n");

    const { stdout, stderr, faults } = await terminal.run(`PATH=~/.local/bin:$PATH\n${script}`, {
      OFFCUT_URL: "",
    });

    expect(faults, stderr).toEqual([]);
    expect((await guest.raw(pasteAt(stdout.split("\n")[0] ?? ""))).text).toContain("notes.md");
  });
}
