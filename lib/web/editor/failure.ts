import { problemOf, type Refusal } from "@/lib/http/problems";

/** Why the editor could not save. An API problem has this shape too. */
export type Failure = {
  detail: string;
  code?: Refusal["refused"];
};

export const failureOf = (refusal: Refusal): Failure => ({
  detail: problemOf(refusal).detail,
  code: refusal.refused,
});
