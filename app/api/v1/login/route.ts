export { serveLoginStart as POST } from "@/lib/web/api/login";
