import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Plus } from "@/components/ui/icons";
import type { Brand } from "@/lib/platform/branding";
import styles from "./site-frame.module.css";
import { SITE_NAME_ID } from "./site-name";

type Props = { brand: Brand; accountLink: ReactNode; children: ReactNode };

const LOGO_HEIGHT = 28;

/** Lazy, so that an embed, which hides the header, never asks for it. */
function Logo({ logo }: Pick<Brand, "logo">): ReactNode {
  if (!logo) return <span className={styles.ownLogo} />;
  return (
    // oxlint-disable-next-line nextjs/no-img-element
    <img
      className={styles.logo}
      data-wide={logo.isWide ? "" : undefined}
      src={logo.url}
      alt=""
      width={Math.round(LOGO_HEIGHT * Math.max(1, logo.ratio))}
      height={LOGO_HEIGHT}
      loading="lazy"
      referrerPolicy="no-referrer"
    />
  );
}

function SiteHeader({ brand, accountLink }: Omit<Props, "children">): ReactNode {
  return (
    <header className={styles.header}>
      <a className={styles.brand} href="/">
        <Logo logo={brand.logo} />
        <bdi id={SITE_NAME_ID}>{brand.name}</bdi>
      </a>
      <nav className={styles.links} aria-label="Site">
        <ButtonLink href="/mine" look="quiet">
          My pastes
        </ButtonLink>
        <ButtonLink href="/" look="quiet">
          <Plus aria-hidden /> <span className={styles.label}>New paste</span>
        </ButtonLink>
        {accountLink}
      </nav>
    </header>
  );
}

function SiteFooter({ termsUrl }: Pick<Brand, "termsUrl">): ReactNode {
  return (
    <footer>
      <a href="/recent">Recent</a>
      <a href="/docs">Tools</a>
      <a href="/docs/api">API</a>
      <a href="/delete">Delete a paste</a>
      <a href="/about">About</a>
      {termsUrl && (
        <a href={termsUrl} rel="noreferrer">
          Terms
        </a>
      )}
    </footer>
  );
}

export function SiteFrame({ brand, accountLink, children }: Props): ReactNode {
  return (
    <>
      <SiteHeader brand={brand} accountLink={accountLink} />
      <main>{children}</main>
      <SiteFooter termsUrl={brand.termsUrl} />
    </>
  );
}
