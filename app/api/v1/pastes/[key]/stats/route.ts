import { getStats } from "@/lib/web/api/stats";
import { aboutPaste } from "@/lib/web/api/subject";

export const GET = aboutPaste(getStats);
