"use client";

import type { ComponentProps, ReactNode } from "react";
import { useSecretFragment } from "@/components/ui/use-hash";

type Props = ComponentProps<"a"> & { href: string };

/** To another page of the same paste. It carries on the key in this page's address, if there is one. */
export function LinkWithKey({ href, children, ...props }: Props): ReactNode {
  return (
    <a href={href + useSecretFragment()} {...props}>
      {children}
    </a>
  );
}
