import { postReport } from "@/lib/web/api/reports";
import { aboutLink } from "@/lib/web/api/subject";

export const POST = aboutLink(postReport);
