import { z } from "zod";

/** In the reply that carries an archive: where the site's key is, if in a file. */
export const KEY_FILE_HEADER = "x-key-file";

/** The name of the entry with which a backup that has begun says why it cannot go on. */
export const FAILURE = "failure";

export const changedKeySchema = z.object({ old_key_file: z.string().optional() });

export const straysSchema = z.object({ stray_objects: z.number(), removed: z.boolean() });

const faultSchema = z.object({ object: z.string(), revision: z.number(), state: z.string() });

export const checkedSchema = z.object({
  pastes: z.number(),
  damaged: z.array(z.object({ key: z.string(), faults: z.array(faultSchema) })),
});
