import type { Outcome } from "@/components/admin/outcome";
import { problemOf, type Refusal } from "@/lib/http/problems";

export const failed = (refusal: Refusal): Outcome => ({ error: problemOf(refusal).detail });
