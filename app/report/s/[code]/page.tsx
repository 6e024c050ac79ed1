import type { Metadata } from "next";
import type { ReactNode } from "react";
import { reportAction } from "@/app/report/[key]/actions";
import { ReportForm } from "@/components/abuse/report-form";
import { FORM_METADATA } from "@/lib/http/pages/form-metadata";
import { linkKeyOf } from "@/lib/links/link";

export const metadata: Metadata = { ...FORM_METADATA, title: "Report a short link" };

type Props = { params: Promise<{ code: string }> };

export default async function ReportLinkPage({ params }: Props): Promise<ReactNode> {
  return (
    <ReportForm about="link" pasteKey={linkKeyOf((await params).code)} action={reportAction} />
  );
}
