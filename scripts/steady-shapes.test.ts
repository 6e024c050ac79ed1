import { expect, test } from "vitest";
import { withSteadyShapes } from "./steady-shapes.js";

test("an object that starts as a copy and goes on starts from an empty one", () => {
  expect(withSteadyShapes("f('😀', { ...{ ...a, b }, c: { ...d, ...e } })")).toBe(
    "f('😀', { ...{}, ...{ ...{}, ...a, b }, c: { ...{}, ...d, ...e } })",
  );
});

test.each([
  "f({ ...a }, { b, ...c }, [...d, e])",
  "const { ...rest } = a",
  "f('{ ...a, b }', `{ ...a, b }`, /{ ...a, b }/)",
])("%s is left as it is", (code) => {
  expect(withSteadyShapes(code)).toBe(code);
});
