"use server";

import type { ReportState } from "@/components/abuse/report-form";
import { reportFields, reportPaste } from "@/lib/abuse/reports";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { forLink } from "@/lib/links/link";
import { LINK_PREFIX } from "@/lib/pastes/key";
import { currentActor } from "@/lib/web/auth/signed-in";
import { asSignedOut } from "@/lib/web/sign-in-first";
import { typedValue } from "@/lib/web/typed-value";

async function file(key: string, typed: object): Promise<Refusal | undefined> {
  const report = validate(reportFields, typed);
  if ("refused" in report) return report;
  const refusal = asSignedOut(await reportPaste(key, report, await currentActor()));
  return refusal && key.startsWith(LINK_PREFIX) ? forLink(refusal) : refusal;
}

export async function reportAction(_previous: ReportState, form: FormData): Promise<ReportState> {
  const typed = {
    reason: typedValue(form, "reason"),
    details: typedValue(form, "details"),
    encryption_key: typedValue(form, "encryption_key"),
  };
  const refusal = await orUnavailable(file(typedValue(form, "key"), typed));
  return refusal ? { ...typed, error: problemOf(refusal).detail } : { sent: true };
}
