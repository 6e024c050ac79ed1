import { originOf } from "@/lib/http/origin";
import { respond } from "@/lib/http/respond";
import { handler } from "@/lib/web/handler";

export const GET = handler(async ({ headers }) => {
  const uploader = {
    // The first version whose placeholders are in braces. Without a name, ShareX shows the host.
    Version: "14.0.0",
    DestinationType: "ImageUploader, TextUploader",
    RequestMethod: "POST",
    RequestURL: `${originOf(headers)}/`,
    Headers: { Authorization: "Bearer YOUR_TOKEN" },
    Body: "MultipartFormData",
    FileFormName: "file",
    // The answer's body is the link too, but it ends in a line break.
    URL: "{header:Location}",
    ErrorMessage: "{response}",
  };
  return respond(200, `${JSON.stringify(uploader, null, 2)}\n`, {
    "content-type": "application/json",
    "content-disposition": 'attachment; filename="sharex.sxcu"',
  });
});
