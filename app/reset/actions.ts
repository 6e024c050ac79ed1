"use server";

import { headers } from "next/headers";
import { after } from "next/server";
import { z } from "zod";
import { requestReset } from "@/lib/accounts/mailed-links";
import { emailSchema } from "@/lib/accounts/users";
import { guestActorOf } from "@/lib/http/caller";
import { answerForm, type FormState } from "@/lib/web/auth/forms";

export async function resetAction(_previous: FormState, form: FormData): Promise<FormState> {
  const { network } = guestActorOf(await headers());
  return answerForm(form, z.object({ email: emailSchema }), async ({ email }) => {
    const refusal = await requestReset(email, network, after);
    return refusal ?? { notice: `If ${email} has an account, a link is on its way there.` };
  });
}
