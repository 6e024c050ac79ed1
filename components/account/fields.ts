import type { ComponentProps } from "react";
import { SHORTEST_PASSWORD } from "@/lib/accounts/users";

export type FieldSpec = ComponentProps<"input"> & {
  name: string;
  label: string;
  /** Labels by value. They make the field a menu. */
  options?: Record<string, string>;
};

export const EMAIL: FieldSpec = {
  name: "email",
  label: "E-mail address",
  type: "email",
  autoComplete: "username",
};

export const CURRENT_PASSWORD: FieldSpec = {
  name: "password",
  label: "Password",
  type: "password",
  autoComplete: "current-password",
};

export const NEW_PASSWORD: FieldSpec = {
  name: "password",
  label: "New password",
  type: "password",
  autoComplete: "new-password",
  minLength: SHORTEST_PASSWORD,
  placeholder: `${SHORTEST_PASSWORD} characters or more`,
};
