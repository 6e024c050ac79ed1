export { readDocument as GET } from "@/lib/web/protocols/hastebin";
