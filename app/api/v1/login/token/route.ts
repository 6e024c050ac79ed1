export { serveLoginToken as POST, serveLogout as DELETE } from "@/lib/web/api/login";
