export { pastebinShow as POST } from "@/lib/web/protocols/pastebin/routes";
