import { parse } from "acorn";
import { simple } from "acorn-walk";

/**
 * In Node 20, each object made by `{ ...some, more }` gets hidden classes of its own. Making them is
 * slow, reading the object is slow, and only a full collection frees them. One that starts from an
 * empty object shares its classes, so this turns each into `{ ...{}, ...some, more }`.
 *
 * @param {string} code A module.
 * @returns {string}
 */
export function withSteadyShapes(code) {
  const cuts = [0];
  simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === "SpreadElement" && second) cuts.push(first.start);
    },
  });
  return cuts
    .sort((a, b) => a - b)
    .map((start, index) => code.slice(start, cuts[index + 1]))
    .join("...{}, ");
}
