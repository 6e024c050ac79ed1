import { remedyFor } from "./describe-error";

/** A fault that the operator can mend. Its message names the setting, and is all they are shown. */
export class SetupError extends Error {
  override name = "SetupError";
}

/** Runs a step of the start, and blames any failure on the settings that steer it. */
export async function orSetupError<T>(settingNames: string, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (cause) {
    if (cause instanceof SetupError || !(cause instanceof Error)) throw cause;
    const reason = cause.message.trim() || ("code" in cause ? String(cause.code) : cause.name);
    const remedy = remedyFor(cause);
    throw new SetupError(`${settingNames}: ${reason}${remedy ? `. ${remedy}` : ""}`, { cause });
  }
}
