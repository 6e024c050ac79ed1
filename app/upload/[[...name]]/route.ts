export { createFromUpload as POST, createFromUpload as PUT } from "@/lib/http/handlers/create";
