export { pastebinRaw as GET } from "@/lib/web/protocols/pastebin/routes";
