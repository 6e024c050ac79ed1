import { z } from "zod";
import { cleanLabel } from "@/lib/pastes/names";

export const tokenName = z
  .string()
  .overwrite((name) => cleanLabel(name) ?? "")
  .min(1, "must not be empty")
  .max(100, "must have 100 characters or fewer");
