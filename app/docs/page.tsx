import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Phone, ShareX } from "@/components/docs/apps";
import { CodeBlock } from "@/components/docs/code-block";
import styles from "@/components/docs/docs.module.css";
import { OddAddress } from "@/components/docs/odd-address";
import { printableOrigin } from "@/components/docs/printable-origin";
import { recipesFor } from "@/components/docs/recipes";
import { guestsMayPaste } from "@/lib/pastes/allowance";
import { isSiteClosed } from "@/lib/pastes/closed-site";
import { whyNoPictures } from "@/lib/pastes/pictures";
import { platform } from "@/lib/platform/platform";

export const metadata: Metadata = { title: "Tools" };

export default async function ToolsPage(): Promise<ReactNode> {
  const origin = await printableOrigin();
  if (!origin) return <OddAddress />;
  const guestsPaste = guestsMayPaste();
  const encrypts = platform().settings.ENCRYPTION;
  const recipes = recipesFor(origin, { guestsPaste, guestsRead: !isSiteClosed(), encrypts });
  return (
    <div className={styles.page}>
      <h1>Paste from your tools</h1>
      <p>
        These recipes have this site's address filled in.{" "}
        {guestsPaste ? "To paste as yourself," : "Only members can paste here, so"} make a token on
        your <a href="/account">account page</a> and put it in <code>OFFCUT_TOKEN</code>, which{" "}
        {guestsPaste ? "the two functions and the offcut command" : "the recipes"} read. The{" "}
        <a href="/docs/api">API reference</a> has every option.
      </p>
      <nav aria-label="Contents" className={styles.jumps}>
        {recipes.map(({ id, title }) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
        <a href="#sharex">ShareX</a>
        <a href="#phone">Your phone</a>
      </nav>

      {recipes.map(({ id, title, about, snippets }) => (
        <section key={id} id={id}>
          <h2>{title}</h2>
          <p>{about}</p>
          {snippets.map((snippet) => (
            <CodeBlock key={snippet.caption} {...snippet} />
          ))}
        </section>
      ))}

      <ShareX takesImages={whyNoPictures({ plan: "admin" }) === undefined} />
      <Phone />

      <h2>pastebin.com and hastebin clients</h2>
      <p>
        This site speaks both protocols. Change the client's URL to <code>{origin}</code>, and it
        pastes here.
        {!guestsPaste && " It must send your token: as api_user_key, or as a bearer token."}
      </p>
    </div>
  );
}
