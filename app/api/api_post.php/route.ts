export { pastebinPost as POST } from "@/lib/web/protocols/pastebin/routes";
