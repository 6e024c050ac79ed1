import type { ReactNode } from "react";

export function ShareX({ takesImages }: { takesImages: boolean }): ReactNode {
  return (
    <section id="sharex">
      <h2>ShareX</h2>
      <p>
        ShareX 14 or later can send text{takesImages && " and screenshots"} here, and puts the link
        on your clipboard.
      </p>
      <ol>
        <li>
          Download{" "}
          <a href="/sharex.sxcu" download>
            sharex.sxcu
          </a>
          , and open it. ShareX asks whether to make this site its uploader.
        </li>
        <li>
          Make a token that can only create, on your <a href="/account">account page</a>.
        </li>
        <li>
          In ShareX, open Destinations, then Custom uploader settings. Under Headers, put the token
          in place of <code>YOUR_TOKEN</code>.
        </li>
      </ol>
      {takesImages && (
        <p>
          Images need an account that may attach them. ShareX sends a file as it is, so a photo
          keeps its location.
        </p>
      )}
    </section>
  );
}

export function Phone(): ReactNode {
  return (
    <section id="phone">
      <h2>Your phone</h2>
      <p>
        In your browser's menu, choose Install app or Add to Home Screen. With Chrome on Android,
        this site then appears wherever an app shares text. The text opens in the editor, and is
        saved only when you press Create.
      </p>
    </section>
  );
}
