import type { ReactNode } from "react";
import { optionsOf } from "@/components/ui/form/options-of";
import type { Team } from "@/lib/teams/teams";
import type { Audiences } from "@/lib/web/editor/audiences";
import { audienceText, type EditorContent } from "@/lib/web/editor/editor-content";

function teamChoice({ slug, name }: Team, _index: number, all: Team[]): [string, string] {
  const hasNamesake = all.some((other) => other.name === name && other.slug !== slug);
  const value = audienceText({ visibility: "team", team: slug });
  return [value, hasNamesake ? `Team ${name} (${slug})` : `Team ${name}`];
}

type Props = { content: EditorContent; audiences: Audiences };

/** A choice that is no longer on offer stays, or the browser would pick a wider one in its place. */
export function AudienceOptions({ content, audiences }: Props): ReactNode {
  const offered = {
    unlisted: "Only by link",
    ...(!content.encrypted && { public: "Public" }),
    ...(audiences.members && { members: "Members only" }),
    ...(content.asMember && { private: "Private" }),
    ...Object.fromEntries(audiences.teams.map(teamChoice)),
  };
  const chosen = audienceText(content);
  const lapsed = !(chosen in offered) && {
    [chosen]: `Not available: ${content.team || content.visibility}`,
  };
  return optionsOf({ ...offered, ...lapsed });
}
