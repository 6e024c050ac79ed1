/**
 * Every route that takes a paste's key. A new one joins this list, and any other joins `keyless.ts`.
 *
 * `accepts` names the credentials that the route heeds. `gives` says what it is for:
 *
 *   text        the text, which a burn paste withholds
 *   burning     the text, at the price of a reading
 *   details     all but the text
 *   embed       the text, if its link is all that anyone needs
 *   copy        a new paste with the same text
 *   report      a report to the moderators
 *   editing     something for its author and its team
 *   removal     something for whoever keeps it
 *   writing     something for its author, while it is live
 *   appeal      something for whoever keeps it, while it is hidden
 *   moderation  something for an admin, unless it is private or a team's
 */
export type Route = {
  method?: string;
  path: string;
  headers?: Record<string, string>;
  body?: string;
  accepts: ("token" | "cookie" | "password" | "delete token")[];
  gives:
    | "text"
    | "burning"
    | "details"
    | "embed"
    | "copy"
    | "report"
    | "editing"
    | "removal"
    | "writing"
    | "appeal"
    | "moderation";
  /** What it gives in place of an encrypted paste's text. Without this, a refusal. */
  ifEncrypted?: "age file" | "page";
  /** It turns away whoever has no account, even from a public paste. */
  needsAccount?: true;
  /** Another spelling of a route in this list. */
  isAlias?: true;
  /** Where guests cannot paste, only a session opens the editor. */
  isEditor?: true;
  /** A token that may only read is enough, although it gives neither text nor details. */
  onlyReads?: true;
  /** Once it is granted, the paste is no longer of its kind. */
  spoils?: true;
  /** Its status does not tell whether it was granted, so only its words are judged. */
  statusless?: true;
};

const ALL: Route["accepts"] = ["token", "cookie", "password"];
const API: Route["accepts"] = ["token", "password"];
const AUTHORS: Route["accepts"] = ["token", "delete token"];
const editor = { "x-offcut-editor": "1" };
const shell = { "user-agent": "curl/8.5.0", accept: "*/*" };

const editorForm = (fields: Record<string, string>) => ({
  method: "POST",
  headers: { ...editor, "content-type": "multipart/form-data; boundary=edge" },
  body: `${Object.entries(fields)
    .map(
      ([name, value]) =>
        `--edge\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`,
    )
    .join("")}--edge--\r\n`,
});

/** The start of an edit whose form then changes nothing. */
const UNCHANGED = { key: "KEY", revision: 1, locked: false, files: [], visibility: "unlisted" };

const pastebinForm = (option: string) => ({
  method: "POST",
  headers: { "content-type": "application/x-www-form-urlencoded" },
  body: `api_dev_key=any&api_option=${option}&api_paste_key=KEY`,
});

export const ROUTES: Record<string, Route> = {
  page: { path: "/KEY", ifEncrypted: "page", accepts: ALL, gives: "text" },
  "page with an extension": {
    path: "/KEY.txt",
    ifEncrypted: "page",
    accepts: ALL,
    gives: "text",
    isAlias: true,
  },
  "page's component data": {
    path: "/KEY?_rsc",
    ifEncrypted: "page",
    headers: { rsc: "1" },
    accepts: ALL,
    gives: "text",
    isAlias: true,
    statusless: true,
  },
  "page in a shell": { path: "/KEY", headers: shell, accepts: ALL, gives: "burning" },
  raw: { path: "/raw/KEY", ifEncrypted: "age file", accepts: ALL, gives: "text" },
  "raw by name": { path: "/raw/KEY/a.txt", accepts: ALL, gives: "text", isAlias: true },
  "raw in a shell": {
    path: "/raw/KEY",
    ifEncrypted: "age file",
    headers: shell,
    accepts: ALL,
    gives: "burning",
  },
  lines: { path: "/raw/KEY?lines=1-2", headers: shell, accepts: ALL, gives: "text" },
  "matches by name": {
    path: "/raw/KEY/a.txt?grep=text",
    accepts: ALL,
    gives: "text",
    isAlias: true,
  },
  "tail of the page in a shell": {
    path: "/KEY?tail=2",
    headers: shell,
    accepts: ALL,
    gives: "text",
    isAlias: true,
  },
  errors: { path: "/raw/KEY?errors", headers: shell, accepts: ALL, gives: "text" },
  "what follows an offset": {
    path: "/raw/KEY?offset=0",
    headers: shell,
    accepts: ALL,
    gives: "text",
  },
  failures: { path: "/api/v1/pastes/KEY/failures", accepts: API, gives: "text" },
  "hastebin's link": {
    path: "/share/KEY",
    ifEncrypted: "page",
    accepts: ALL,
    gives: "text",
    isAlias: true,
  },
  "hastebin's document": { path: "/documents/KEY", headers: shell, accepts: ALL, gives: "text" },
  "pastebin.com's raw link": {
    path: "/raw.php?i=KEY",
    headers: shell,
    accepts: ALL,
    gives: "text",
  },
  download: { path: "/dl/KEY", ifEncrypted: "age file", accepts: ALL, gives: "text" },
  embed: { path: "/embed/KEY", accepts: ["token", "cookie"], gives: "embed" },
  fork: {
    path: "/?fork=KEY",
    ifEncrypted: "page",
    accepts: ALL,
    gives: "text",
    statusless: true,
    isEditor: true,
  },
  details: { path: "/api/v1/pastes/KEY", accepts: [...API, "delete token"], gives: "details" },
  reveal: {
    method: "POST",
    path: "/api/v1/pastes/KEY/reveal",
    ifEncrypted: "age file",
    accepts: API,
    gives: "burning",
  },
  "pastebin.com's show_paste": {
    ...pastebinForm("show_paste"),
    path: "/api/api_raw.php",
    accepts: ["token"],
    gives: "text",
    needsAccount: true,
  },
  "a fork's copy of a file": {
    ...editorForm({ copy: "1 KEY/a.txt" }),
    path: "/api/editor",
    accepts: ["cookie"],
    gives: "copy",
  },
  report: {
    method: "POST",
    path: "/api/v1/pastes/KEY/reports",
    body: '{"reason":"spam"}',
    accepts: ["token"],
    gives: "report",
    spoils: true,
  },

  stats: {
    path: "/api/v1/pastes/KEY/stats",
    accepts: ["token", "cookie"],
    gives: "editing",
    onlyReads: true,
  },
  "statistics page": { path: "/stats/KEY", accepts: ["cookie"], gives: "editing" },
  "edit page": { path: "/edit/KEY", accepts: ["cookie"], gives: "editing" },
  history: { path: "/edit/KEY/history", accepts: ["cookie"], gives: "editing" },
  "owner's controls": {
    path: "/api/editor/KEY",
    headers: editor,
    accepts: ["cookie"],
    gives: "editing",
  },
  "a revision's file": { path: "/api/editor/KEY/1/0", accepts: ["cookie"], gives: "editing" },
  "edit from the page": {
    ...editorForm({ editing: JSON.stringify(UNCHANGED), ttl: "same", visibility: "unlisted" }),
    path: "/api/editor/KEY",
    accepts: ["cookie"],
    gives: "editing",
  },
  "edit by API": {
    method: "PATCH",
    path: "/api/v1/pastes/KEY",
    body: "{}",
    accepts: ["token"],
    gives: "editing",
  },

  "delete from the page": {
    method: "DELETE",
    path: "/api/editor/KEY",
    headers: editor,
    accepts: ["cookie"],
    gives: "removal",
    spoils: true,
  },
  "delete by API": {
    method: "DELETE",
    path: "/api/v1/pastes/KEY",
    accepts: AUTHORS,
    gives: "removal",
    spoils: true,
  },
  "pastebin.com's delete": {
    ...pastebinForm("delete"),
    path: "/api/api_post.php",
    accepts: ["token"],
    gives: "removal",
    spoils: true,
  },
  append: {
    method: "POST",
    path: "/api/v1/pastes/KEY/append?offset=0",
    body: "main.c",
    accepts: AUTHORS,
    gives: "writing",
  },
  finish: {
    method: "POST",
    path: "/api/v1/pastes/KEY/finish",
    accepts: AUTHORS,
    gives: "writing",
    spoils: true,
  },
  appeal: {
    method: "POST",
    path: "/api/v1/pastes/KEY/appeal",
    body: '{"message":"Why?"}',
    accepts: AUTHORS,
    gives: "appeal",
    spoils: true,
  },

  "a moderator's page": {
    path: "/admin/case?link=KEY",
    accepts: ["cookie"],
    gives: "moderation",
    statusless: true,
  },
  "a moderator's case": {
    path: "/api/v1/admin/pastes/KEY",
    accepts: ["token"],
    gives: "moderation",
  },
  takedown: {
    method: "POST",
    path: "/api/v1/admin/pastes/KEY/takedown",
    accepts: ["token"],
    gives: "moderation",
    spoils: true,
  },
  "a moderator's delete": {
    method: "DELETE",
    path: "/api/v1/admin/pastes/KEY",
    accepts: ["token"],
    gives: "moderation",
    spoils: true,
  },
};
