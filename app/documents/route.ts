export { createDocument as POST } from "@/lib/http/protocols/hastebin";
