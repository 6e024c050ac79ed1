export type TypedLink = { url: string; alias: string; ttl: string };

export type LinkFormState = {
  /** A new link's address, or else what happened, in words. */
  done?: string;
  error?: string;
  /** For a browser without scripts, which has lost the form. */
  typed?: TypedLink;
};

export type LinkAction = (state: LinkFormState, form: FormData) => Promise<LinkFormState>;
