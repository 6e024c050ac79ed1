import { KEPT_FOR_A_DAY } from "@/lib/http/headers";
import { respondJson } from "@/lib/http/respond";
import { platform } from "@/lib/platform/platform";
import { handler } from "@/lib/web/handler";
import { manifestOf } from "@/lib/web/install/manifest";

export const dynamic = "force-dynamic";

export const GET = handler(async () =>
  respondJson(200, manifestOf(platform().branding), {
    "content-type": "application/manifest+json",
    "cache-control": KEPT_FOR_A_DAY,
  }),
);
