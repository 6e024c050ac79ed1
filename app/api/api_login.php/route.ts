export { pastebinLogin as POST } from "@/lib/web/protocols/pastebin/routes";
