import { openApiDocument } from "@/lib/http/openapi/document";
import { originOf } from "@/lib/http/origin";
import { handler, respondJson } from "@/lib/http/respond";

export const GET = handler(async ({ headers }) =>
  respondJson(200, openApiDocument(originOf(headers))),
);
