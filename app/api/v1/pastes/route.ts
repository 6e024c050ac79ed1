export { createFromJson as POST } from "@/lib/http/handlers/create";
