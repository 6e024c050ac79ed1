import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReportForm } from "@/components/abuse/report-form";
import { keyOf } from "@/lib/pastes/key";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { reportAction } from "./actions";

export const metadata: Metadata = { ...FORM_METADATA, title: "Report a paste" };

type Props = { params: Promise<{ key: string }> };

/** It looks nothing up, so it cannot tell whether the key is in use. */
export default async function ReportPage({ params }: Props): Promise<ReactNode> {
  return <ReportForm pasteKey={keyOf((await params).key)} action={reportAction} />;
}
