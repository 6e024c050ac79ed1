export { createFromUpload as POST, createFromUpload as PUT } from "@/lib/web/api/create";
