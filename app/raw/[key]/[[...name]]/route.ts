export { serveRaw as GET } from "@/lib/web/view/raw";
