export { serveFailures as GET } from "@/lib/web/api/failures";
