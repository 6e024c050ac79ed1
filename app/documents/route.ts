export { createDocument as POST } from "@/lib/web/protocols/hastebin";
