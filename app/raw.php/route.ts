export { pastebinRaw as GET } from "@/lib/http/protocols/pastebin/routes";
