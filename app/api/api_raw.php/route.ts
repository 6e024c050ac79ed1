export { pastebinShow as POST } from "@/lib/http/protocols/pastebin/routes";
