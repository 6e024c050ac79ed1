import { postReport } from "@/lib/http/handlers/reports";
import { aboutLink } from "@/lib/http/handlers/subject";

export const POST = aboutLink(postReport);
