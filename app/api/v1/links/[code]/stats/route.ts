import { getStats } from "@/lib/http/handlers/stats";
import { aboutLink } from "@/lib/http/handlers/subject";

export const GET = aboutLink(getStats);
