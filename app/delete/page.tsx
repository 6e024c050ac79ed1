import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeleteForm } from "@/components/editor/own-pastes/delete-form";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { deleteAction } from "./actions";

export const metadata: Metadata = { ...FORM_METADATA, title: "Delete a paste" };

export default function DeletePage(): ReactNode {
  return <DeleteForm action={deleteAction} />;
}
