// Prisma gives PostgreSQL's code for a statement in SQL, and its own for a query that it wrote.

export const isUniqueViolation = (error: unknown): boolean =>
  String(error).includes("Code: `23505`");

export const isReferenceViolation = (error: unknown): boolean =>
  /Code: `(23503|23001)`/.test(String(error)) || (error as { code?: string }).code === "P2003";

/**
 * For a transaction that deletes an account or a team, and is tried until that has gone. On shards a
 * lock on its row holds on one node only, so a paste may still arrive and fail the delete.
 */
export const unlessReferredTo = <T>(deletion: Promise<T>, otherwise: T): Promise<T> =>
  deletion.catch((error: unknown) => {
    if (isReferenceViolation(error)) return otherwise;
    throw error;
  });
