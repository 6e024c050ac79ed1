import type { Metadata } from "next";
import type { ReactNode } from "react";
import { reportAction } from "@/app/report/[key]/actions";
import { ReportForm } from "@/components/abuse/report-form";
import { linkKeyOf } from "@/lib/links/link";
import { FORM_METADATA } from "@/lib/web/form-metadata";

export const metadata: Metadata = { ...FORM_METADATA, title: "Report a short link" };

type Props = { params: Promise<{ code: string }> };

export default async function ReportLinkPage({ params }: Props): Promise<ReactNode> {
  return (
    <ReportForm about="link" pasteKey={linkKeyOf((await params).code)} action={reportAction} />
  );
}
