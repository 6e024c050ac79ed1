import { median, percentile, printTable, whole } from "../figures.js";
import { operationsOn } from "./operations.js";
import { openSite } from "./sites.js";

const WARM_UPS = 3;

/** The sizes take turns at each operation, so that whatever else the machine does costs them alike. */
export async function timeOperations(product, host, seeded, sizes, turns) {
  const sites = [];
  for (const name of Object.keys(sizes)) {
    const platform = await openSite(product, host, name);
    sites.push({ platform, operations: operationsOn(product, platform, seeded) });
  }

  const rows = [];
  for (const name of Object.keys(sites[0].operations)) {
    const times = sites.map(() => []);
    for (let turn = -WARM_UPS; turn < turns; turn++) {
      for (const [index, { platform, operations }] of sites.entries()) {
        product.platformSlot.current = platform;
        await operations[name].prepare?.();
        const started = performance.now();
        await operations[name].run();
        if (turn >= 0) times[index].push(performance.now() - started);
      }
    }
    const medians = times.map(median);
    rows.push([
      name,
      ...medians.map((ms) => ms.toFixed(1)),
      (medians.at(-1) / medians[0]).toFixed(2),
      whole(percentile(times.at(-1), 1)),
    ]);
  }
  const head = ["Median, ms", ...Object.values(sizes).map(whole)];
  printTable([...head, "Largest ÷ smallest", "Slowest at the largest"], rows);
  for (const { platform } of sites) await platform.close();
}
