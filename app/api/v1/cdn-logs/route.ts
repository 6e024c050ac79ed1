export { ingestCdnLog as POST } from "@/lib/http/handlers/cdn-logs";
