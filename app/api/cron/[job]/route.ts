export { runJob as GET } from "@/lib/http/handlers/cron";
