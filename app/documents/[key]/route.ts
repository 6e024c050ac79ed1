export { readDocument as GET } from "@/lib/http/protocols/hastebin";
