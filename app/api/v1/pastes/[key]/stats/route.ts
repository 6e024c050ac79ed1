import { getStats } from "@/lib/http/handlers/stats";
import { aboutPaste } from "@/lib/http/handlers/subject";

export const GET = aboutPaste(getStats);
