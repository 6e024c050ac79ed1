import type { ReactNode } from "react";

function linkTo(contact: string): string | undefined {
  if (/^(https?:\/\/|mailto:)\S+$/.test(contact)) return contact;
  return /^[^\s@]+@[^\s@]+$/.test(contact) ? `mailto:${contact}` : undefined;
}

export function Contact({ contact }: { contact?: string }): ReactNode {
  if (!contact) return "The operator has given no contact.";
  const href = linkTo(contact);
  return href ? <a href={href}>{contact}</a> : contact;
}
