export { pastebinLogin as POST } from "@/lib/http/protocols/pastebin/routes";
