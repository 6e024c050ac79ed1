import { handler } from "@/lib/web/handler";

const noSuchRoute = handler(async () => ({ refused: "no_such_route" }));

export {
  noSuchRoute as DELETE,
  noSuchRoute as GET,
  noSuchRoute as PATCH,
  noSuchRoute as POST,
  noSuchRoute as PUT,
};
