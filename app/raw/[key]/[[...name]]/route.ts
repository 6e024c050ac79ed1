export { serveRaw as GET } from "@/lib/http/handlers/raw";
