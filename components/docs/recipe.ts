/** Who may do what on the site that the recipes are for. */
export type Openness = {
  guestsPaste: boolean;
  guestsRead: boolean;
  encrypts: "anyone" | "members" | "off";
};

export type Recipe = {
  id: string;
  title: string;
  about: string;
  snippets: { caption: string; code: string }[];
};
