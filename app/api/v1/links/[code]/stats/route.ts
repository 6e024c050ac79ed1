import { getStats } from "@/lib/web/api/stats";
import { aboutLink } from "@/lib/web/api/subject";

export const GET = aboutLink(getStats);
