import { originOf } from "@/lib/http/origin";
import { respondJson } from "@/lib/http/respond";
import { platform } from "@/lib/platform/platform";
import { openApiDocument } from "@/lib/web/api/openapi/document";
import { handler } from "@/lib/web/handler";

export const GET = handler(async ({ headers }) =>
  respondJson(200, openApiDocument(originOf(headers), platform().settings.SITE_NAME)),
);
