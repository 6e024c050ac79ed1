import { expectNoAxeViolations } from "./support/accessibility";
import { reader } from "./support/pages";
import { png } from "./support/samples";
import { expect, test } from "./support/test";
import { views } from "./support/views";

const notebook = (cells: object[]) =>
  JSON.stringify({ cells, metadata: { language_info: { name: "python" } }, nbformat: 4 }, null, 1);
const code = (source: string, ...outputs: object[]) => ({
  cell_type: "code",
  execution_count: 7,
  outputs,
  source: source.split(/(?<=\n)/),
});
const result = (data: object) => ({ output_type: "display_data", data });
const stream = (text: string) => ({ output_type: "stream", name: "stdout", text });

test("a notebook shows its cells, output and pictures, and runs and loads nothing", async ({
  guest,
  page,
  site,
}) => {
  const picture = { "image/png": png.toString("base64") };
  const remote = `${site.url}/pixel.png`;
  const content = notebook([
    {
      cell_type: "markdown",
      source: "# Sales\n\n![logo](attachment:logo.png)",
      attachments: { "logo.png": picture },
    },
    code("def f():\n  return 1", stream("10%"), stream("\r100% done\n")),
    code("plot()", result({ ...picture, "text/plain": "<Figure>" })),
    code(
      "frame",
      result({
        "text/html": `<style>td{}</style><table><tr><td>42</td></tr></table><img src="${remote}"><script>document.title="ran"</script>`,
      }),
      result({ "image/svg+xml": "<svg/>", "text/plain": "a drawing" }),
    ),
    code("1/0", { output_type: "error", traceback: ["\u001b[31mZeroDivisionError\u001b[0m: no"] }),
  ]);
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await reader(page).open((await guest.create({ content })).key);

  await expect(page.getByRole("heading", { name: "Sales" })).toBeVisible();
  for (const name of ["logo", "<Figure>"])
    await expect(page.getByRole("img", { name })).toHaveJSProperty("naturalWidth", 1);
  await expect(page.locator("[data-tone]").getByText("def")).toBeVisible();
  await expect(page.locator('[data-kind="output"]')).toHaveText(["100% done", "a drawing"]);
  await expect(page.getByRole("cell", { name: "42" })).toBeVisible();
  await expect(page.getByText("Not shown: output of type image/svg+xml")).toBeVisible();
  await expect(page.getByText("ZeroDivisionError")).toHaveAttribute("data-tone", "red");
  await expect(page.getByRole("main")).not.toContainText(/td\{\}|document\.title/);
  expect(requested).not.toContain(remote);
  expect(await page.title()).not.toBe("ran");
  await expectNoAxeViolations(page);
});

test("a patch beside a notebook has the colours of its own language", async ({ guest, page }) => {
  const change = (name: string) =>
    `--- a/${name}\n+++ b/${name}\n@@ -1 +1 @@\n-const old = 1;\n+const now = 2;\n`;
  const files = [
    { name: "run.ipynb", content: notebook(["a = 1", "b = 2", "c = 3"].map((each) => code(each))) },
    { name: "fix.diff", content: change("a.js") + change("b.js") },
  ];
  await reader(page).open((await guest.create({ files })).key);

  await expect(page.locator("[data-cell] [data-tone]").getByText("const")).toHaveCount(4);
});

test("a line link leads to its cell, and Find to the depths of a long output", async ({
  guest,
  page,
}) => {
  const output = Array.from({ length: 20_000 }, (_, step) => `step ${step}.\n`).join("");
  const between = Array.from({ length: 100 }, (_, index) => code(`x = ${index}`));
  const content = notebook([code("train()", stream(output)), ...between, code("evaluate()")]);
  const line = content.split("\n").findIndex((each) => each.includes("evaluate()")) + 1;
  const { key } = await guest.create({ files: [{ name: "run.ipynb", content }] });
  await reader(page).open(`${key}#L${line}`);

  await expect(page.locator("[data-from][data-selected]")).toHaveText("evaluate()");
  await expect(page.locator("[data-from][data-selected]")).toBeInViewport();

  await reader(page).find("step 15000.");
  await expect(views(page).found).toHaveText("1 of 1");
  await expect.poll(views(page).currentMatch).toEqual({ text: "step 15000.", isOnScreen: true });
});

test("a notebook that is cut short is shown as text, with the reason", async ({ guest, page }) => {
  const content = notebook([code("x = 1")]).slice(0, -20);
  const { key } = await guest.create({ files: [{ name: "cut.ipynb", content }] });
  await reader(page).open(key);

  await expect(page.getByText("Shown as text. It is not valid JSON.")).toBeVisible();
  expect(await reader(page).texts()).toEqual([content]);
});
