import { postAppeal } from "@/lib/web/api/reports";
import { aboutPaste } from "@/lib/web/api/subject";

export const POST = aboutPaste(postAppeal);
