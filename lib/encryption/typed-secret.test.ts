import { expect, test } from "vitest";
import { newSecret } from "./age";
import { typedSecret } from "./typed-secret";

const secret = await newSecret();
const [start, end] = [secret.slice(0, 30), secret.slice(30)];

test.each([
  ["alone", ` ${secret}\r\n`],
  ["in lower case and quotes", `“${secret.toLowerCase()}”.`],
  ["as a setting", `#k=${secret}`],
  ["as an identity", `AGE-SECRET-KEY-${secret}`],
  ["in a sentence", `See https://paste.example.com/aB3dE5gH7j#L2&k=${secret} for it`],
  ["on two lines", `https://paste.example.com/aB3dE5gH7j#k=${start}\n  ${end}`],
  ["with unseen characters", `\uFEFF${start}\u200B\u00AD${end}\u00A0`],
])("a secret is found %s", (_, typed) => expect(typedSecret(typed)).toBe(secret));

test("a link without one holds none", () =>
  expect(typedSecret("https://paste.example.com/aB3dE5gH7j#L2")).toBeUndefined());
