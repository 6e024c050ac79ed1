import { problemOf, type Refusal } from "@/lib/http/problems";

/** Why the editor could not save. An API problem has this shape too. */
export type Failure = {
  detail: string;
  code?: Refusal["refused"];
  /** Where to see the other edit, and what to send in order to save on top of it. */
  conflict?: { theirs: string; editing: string };
};

export const failureOf = (refusal: Refusal): Failure => ({
  detail: problemOf(refusal).detail,
  code: refusal.refused,
});
