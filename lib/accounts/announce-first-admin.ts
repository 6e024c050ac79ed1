import { platform } from "@/lib/platform/platform";
import { LINK_HOURS, makeAccountLink } from "./links";
import { adminExists } from "./users";

/** While the site has no admin who can sign in, tells the operator how to become one. */
export async function announceFirstAdmin(serverUrl?: string): Promise<void> {
  const { settings, log } = platform();
  try {
    if (await adminExists()) return;
    const origin = settings.APP_URL ?? serverUrl ?? "";
    const link = origin + (await makeAccountLink("firstAdmin"));
    // To standard error, because the log on standard output may be kept and read by many.
    console.error(
      `This site has no admin yet, or none who can sign in. To become one, open this ${origin ? "link" : "path on the site"} within ${LINK_HOURS.firstAdmin} hours: ${link}`,
    );
  } catch (error) {
    // A full disk must not stop a start: pastes can still be read and deleted.
    log.warn({ error }, "The first admin's link could not be made");
  }
}
