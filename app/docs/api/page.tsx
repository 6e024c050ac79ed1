import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Contents } from "@/components/docs/contents";
import styles from "@/components/docs/docs.module.css";
import { FieldList } from "@/components/docs/field-list";
import { OddAddress } from "@/components/docs/odd-address";
import { OperationView } from "@/components/docs/operation-view";
import { printableOrigin } from "@/components/docs/printable-origin";
import { platform } from "@/lib/platform/platform";
import { openApiDocument } from "@/lib/web/api/openapi/document";
import { fieldsOf } from "@/lib/web/api/openapi/reference/fields";
import { groupsOf } from "@/lib/web/api/openapi/reference/groups";

export const metadata: Metadata = { title: "API" };

export default async function ApiPage(): Promise<ReactNode> {
  const origin = await printableOrigin();
  if (!origin) return <OddAddress />;
  const document = openApiDocument(origin, platform().settings.SITE_NAME);
  const groups = groupsOf(document);
  return (
    <div className={styles.page}>
      <h1>API reference</h1>
      <p>
        The routes of <code>{origin}</code>, from its{" "}
        <a href="/api/v1/openapi.json">OpenAPI document</a>. For ready-made commands, see{" "}
        <a href="/docs">the recipes</a>.
      </p>
      <p>
        Send a token as <code>Authorization: Bearer …</code>. Members make theirs on the{" "}
        <a href="/account">account page</a>. In the examples, <code>$TOKEN</code>, <code>$key</code>{" "}
        and the like are shell variables for you to set.
      </p>
      <Contents groups={groups} />

      <h2 id="errors">Errors</h2>
      <p>
        Under <code>/api/v1</code>, an error is an RFC 9457 problem with these fields.
      </p>
      <FieldList fields={fieldsOf(document, document.components?.schemas?.Problem)} inAnswer />

      {groups.map(({ id, name, description, operations }) => (
        <section key={id} id={id}>
          <h2>{name}</h2>
          {description && <p>{description}</p>}
          {operations.map((operation) => (
            <OperationView key={operation.id} operation={operation} />
          ))}
        </section>
      ))}
    </div>
  );
}
