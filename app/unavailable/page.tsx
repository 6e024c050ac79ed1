import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { CloudOff } from "@/components/ui/icons";
import { problemOf } from "@/lib/http/problems";

const TITLE = "Not available just now";

export const metadata: Metadata = { title: TITLE };

/** It has no address of its own. The proxy shows it in place of a page that cannot be made. */
export default function UnavailablePage(): ReactNode {
  return (
    <Card title={TITLE} icon={<CloudOff />}>
      <p>{problemOf({ refused: "unavailable" }).detail}</p>
    </Card>
  );
}
