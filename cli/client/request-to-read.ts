import { type Failure, failureOf, isProblem } from "./failure";
import { type Call, type Reading, request } from "./request";
import type { Server } from "./servers";

/** A header loses its outer spaces, and can hold no control character. */
const UNFIT_FOR_HEADER = /^ | $|\p{Cc}/u;

function passwordHeader({ token }: Server, password: string): Record<string, string> {
  if (!token) return { authorization: `Basic ${Buffer.from(`:${password}`).toString("base64")}` };
  const bytes = Buffer.from(password);
  return UNFIT_FOR_HEADER.test(password)
    ? { "x-password-base64": bytes.toString("base64") }
    : { "x-password": bytes.toString("latin1") };
}

const isCreateOnly = ({ headers }: Failure): boolean => headers["x-token-scope"] === "create";

/** Sends the token and any password. With a create-only token, it still reads what anyone may. */
export async function requestToRead<T>(
  server: Server,
  { password, ...call }: Call & { password?: string },
  read: Reading<T>,
): Promise<T> {
  const ask = (as: Server): Promise<T> => {
    const headers = { ...call.headers, ...(password && passwordHeader(as, password)) };
    return request(as, { ...call, headers }, read);
  };
  try {
    return await ask(server);
  } catch (refusal) {
    if (!isCreateOnly(failureOf(refusal))) throw refusal;
    return ask({ origin: server.origin }).catch((error: unknown) => {
      if (isProblem(error, "sign_in_required")) throw refusal;
      throw isProblem(error, "not_found")
        ? failureOf(error).adding("A create-only token reads only what anyone may.")
        : error;
    });
  }
}
