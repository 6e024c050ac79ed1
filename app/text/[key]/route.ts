export { serveText as GET } from "@/lib/http/handlers/text";
