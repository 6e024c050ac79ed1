import { postAppeal } from "@/lib/http/handlers/reports";
import { aboutPaste } from "@/lib/http/handlers/subject";

export const POST = aboutPaste(postAppeal);
