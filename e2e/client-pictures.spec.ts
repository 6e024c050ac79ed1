import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expectFailure, keptPath, SECRET, test } from "./support/client";
import { locatedPhoto, PLACE } from "./support/located-photos";
import { newMember } from "./support/members";
import { gif, pngOf } from "./support/picture-samples";
import { expect } from "./support/test";

const shot = pngOf(40, 20, SECRET);

test.beforeEach(({ shell }) => {
  shell.write("ci.log", "started\nfailed\n");
  shell.write("shot.png", shot);
  shell.write("photo.jpg", locatedPhoto);
  mkdirSync(join(shell.home, "report"));
  shell.write("report/notes.txt", "notes\n");
  shell.write("report/loop.gif", gif);
});

test.describe("a member who may send pictures", () => {
  test.beforeEach(async ({ shell, site }) => {
    shell.env.OFFCUT_TOKEN = (await newMember(site, "paid")).token;
  });

  test("sends them exactly, whatever is done to the text, and gets them back", async ({
    shell,
  }) => {
    shell.write("ci.log", `started\n${SECRET}\n`);
    const sent = await shell.run("offcut --redact --tail 1 ci.log shot.png report/");
    const link = sent.stdout.trim();

    expect((await shell.run(`offcut get ${link} shot.png`)).bytes).toEqual(shot);
    expect((await shell.run(`offcut get ${link} loop.gif`)).bytes).toEqual(gif);
    expect(await shell.output(`offcut get ${link}`)).toMatch(
      /<==\n\[REDACTED\]\n.*An image: PNG, 40 × 20/s,
    );
    const { screen } = await shell.onTerminal(`offcut get ${link} shot.png`);
    expect(screen).toContain("To save it: offcut get LINK NAME > FILE");
    expect(screen).not.toContain("IHDR");

    await shell.output(`VISUAL="sed -i.old s/notes/changed/" offcut edit --redact ${link}`);
    expect(await shell.output(`offcut get ${link} notes.txt`)).toBe("changed");
    expect((await shell.run(`offcut get ${link} shot.png`)).bytes).toEqual(shot);
  });

  test("is told that a piped photo lost its location", async ({ shell }) => {
    const sent = await shell.run("cat photo.jpg | offcut");
    expect(sent.stderr).toBe("offcut: Removed the location from standard input.\n");

    const { bytes } = await shell.run(`offcut get ${sent.stdout}`);
    expect(bytes.subarray(-100)).toEqual(locatedPhoto.subarray(-100));
    expect(bytes.includes(PLACE)).toBe(false);
    const { screen } = await shell.onTerminal(`offcut get --follow ${sent.stdout}`);
    expect(screen).toContain("An image: JPEG, 8 × 12");
    expectFailure(await shell.run(`offcut edit ${sent.stdout}`), 2, "holds only images");
  });

  test("has text trimmed to make room, and never a picture", async ({ shell }) => {
    shell.write("big.log", "a line of a log\n".repeat(800_000));
    const sent = await shell.run("offcut --trim --force big.log shot.png");
    expect(sent.stderr).toContain("its middle is left out");
    expect((await shell.run(`offcut get ${sent.stdout.trim()} shot.png`)).bytes).toEqual(shot);

    shell.write("heavy.png", Buffer.concat([shot, Buffer.alloc(11 * 1024 * 1024)]));
    expectFailure(await shell.run("offcut --trim ci.log heavy.png"), 6, /send fewer\.\n/);
    shell.write("wide.png", pngOf(8000, 8000));
    expectFailure(await shell.run("offcut ci.log wide.png"), 6, /scale it down\.\n/);
  });

  test("a picture that a terminal could not show is kept when its paste burns", async ({
    shell,
  }) => {
    const link = await shell.output("offcut --burn shot.png");
    const { screen } = await shell.onTerminal(`OFFCUT_TOKEN= offcut get ${link}`);
    expect(readFileSync(keptPath(screen))).toEqual(shot);
  });
});

test("a guest is told why not and how to go on, and a folder still gives its text", async ({
  shell,
}) => {
  const refused = await shell.run("offcut ci.log shot.png");
  expectFailure(refused, 2, /Guests can paste only text.*leave out shot\.png.*offcut login/);

  const sent = await shell.run("offcut report/");
  expect(sent.stderr).toMatch(/^offcut: Skipped report\/loop\.gif: .*Guests can paste only text/);
  expect(await shell.output(`offcut get ${sent.stdout}`)).toBe("notes");
});
