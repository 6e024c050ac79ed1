// How soon a paste shows on a slow phone, and whether the page ever freezes.
import { median, verdict } from "../figures.js";
import { createPastes } from "./pastes.js";
import { CPU_SLOWDOWN, SCREEN, visit } from "./visit.js";
import { withBrowser } from "./with-browser.js";

// The browser reports no task shorter than 50 ms.
const taskLength = (ms) => (ms < 50 ? "under 50" : ms.toFixed(0));

const COLUMNS = [
  { figure: "visibleMs", title: "Text visible, ms", target: 500 },
  { figure: "firstByteMs", title: "Of that, the first byte" },
  { figure: "taskMs", title: "Longest task, ms", target: 200, format: taskLength },
  { figure: "startTaskMs", title: "Longest task at start, ms", format: taskLength },
  { figure: "layoutShift", title: "Layout shift", format: (score) => score.toFixed(3) },
  { figure: "scriptKilobytes", title: "Script, KB", target: 170 },
];

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

function printTable(visits) {
  printRow(["Paste", ...COLUMNS.map(({ title }) => title)]);
  console.log(`|---|${"---|".repeat(COLUMNS.length)}`);
  printRow(["Target", ...COLUMNS.map(({ target }) => target ?? "")]);
  for (const [{ name }, results] of visits) {
    const cells = COLUMNS.map(({ figure, target, format = Math.round }) => {
      const value = median(results.map((result) => result[figure]));
      return target ? `${format(value)}, ${verdict(value <= target)}` : format(value);
    });
    printRow([name, ...cells]);
  }
}

async function measure(browser, pastes, rounds) {
  console.error("Warming up");
  await visit(browser, pastes[0]);
  const visits = new Map(pastes.map((paste) => [paste, []]));
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`);
    for (const [paste, results] of visits) results.push(await visit(browser, paste));
  }
  const phone = `${SCREEN.width} px, CPU slowed ${CPU_SLOWDOWN} times`;
  console.log(`\nMedians of ${rounds} visits, Chromium ${browser.version()}, ${phone}\n`);
  printTable(visits);
}

export async function run({ rounds }) {
  await withBrowser(async (browser, origin) =>
    measure(browser, await createPastes(origin), rounds),
  );
}
