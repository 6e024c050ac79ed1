import { expect, test } from "vitest";
import { pastedFiles } from "./pasted-files";

test.each([
  ["a screenshot", "image.png", "", "", ["screenshot.png"]],
  ["a file from a file manager", "my cat.jpg", "/home/me/my cat.jpg\n", "", ["my cat.jpg"]],
  ["a file and its URL", "my cat.jpg", "file:///home/me/my%20cat.jpg", "", ["my cat.jpg"]],
  ["a page's picture", "image.png", "https://example.com/a", '<img src="a">', ["screenshot.png"]],
  ["cells", "image.png", "a\tb\r\n1\t2", "<table><tr><td>a", []],
  ["a cell that names a file", "image.png", "image.png", "<table><tr><td>image.png", []],
  ["a document's paragraph", "image.png", "Dear all", "<p>Dear all", []],
])("pasting %s attaches what was meant", (_, name, text, html, names) => {
  const getData = (type) => (type === "text/html" ? html : text);
  const attached = pastedFiles({ files: [new File([], name)], getData });
  expect(attached.map((file) => file.name)).toEqual(names);
});
