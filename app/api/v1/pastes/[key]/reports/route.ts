import { postReport } from "@/lib/http/handlers/reports";
import { aboutPaste } from "@/lib/http/handlers/subject";

export const POST = aboutPaste(postReport);
