export { runJob as GET } from "@/lib/web/api/cron";
