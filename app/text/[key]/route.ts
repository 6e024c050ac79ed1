export { serveText as GET } from "@/lib/web/view/text";
