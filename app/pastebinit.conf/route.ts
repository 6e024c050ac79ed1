import { originOf } from "@/lib/http/origin";
import { respondText } from "@/lib/http/respond";
import { handler } from "@/lib/web/handler";

export const GET = handler(async ({ headers }) => {
  const [protocol, host] = originOf(headers).split("://");
  // Any value of `https` turns it on, so over plain HTTP the key is left out.
  return respondText(
    200,
    `# Save this as ~/.pastebin.d/offcut.conf, then: pastebinit -b ${host}
[pastebin]
basename = ${host}${protocol === "https" ? "\nhttps = True" : ""}
post_page = api/api_post.php
paste_regexp = (.*)

[format]
content = api_paste_code
title = api_paste_name
format = api_paste_format
private = api_paste_private
expiry = api_paste_expire_date
api_dev_key = api_dev_key
api_user_key = api_user_key
api_option = api_option

[defaults]
api_dev_key = pastebinit
api_option = paste
# 0 is public, 1 unlisted, 2 private.
private = 1
# N (never), 10M, 1H, 1D, 1W, 2W, 1M, 6M or 1Y.
expiry = 1Y
# Left empty, the language is detected.
format =
# An API token from your account page makes the pastes yours.
api_user_key =
`,
  );
});
