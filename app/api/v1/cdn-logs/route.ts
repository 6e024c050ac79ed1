export { ingestCdnLog as POST } from "@/lib/web/api/cdn-logs";
