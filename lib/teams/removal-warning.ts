const pastes = (count: number): string => (count === 1 ? "1 paste" : `${count} pastes`);

/** What removing a team would do, for the admin's page and command to say beforehand. */
export function removalWarning(
  { kept, deleted }: { kept: number; deleted: number },
  group: string | null,
): string {
  const sentences = [
    kept + deleted === 0 && "It has no pastes.",
    kept > 0 &&
      `${pastes(kept)} will become private to whoever wrote ${kept === 1 ? "it" : "them"}.`,
    deleted > 0 &&
      `${pastes(deleted)} will be deleted, because ${deleted === 1 ? "its author is" : "their authors are"} no longer in the team.`,
    group !== null && "The next sign-in from its group will make it again, empty.",
    "This cannot be undone.",
  ];
  return sentences.filter(Boolean).join(" ");
}
