import { adminRoute } from "@/lib/web/admin/admin-route";

// Only an admin learns that a path does not exist.
export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({});
