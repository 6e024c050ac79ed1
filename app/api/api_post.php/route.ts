export { pastebinPost as POST } from "@/lib/http/protocols/pastebin/routes";
