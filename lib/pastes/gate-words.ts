// What pages say of a gate, to each of the people who meet it. The browser runs this too.
import type { Gate } from "./protection";

const PASSWORD = {
  /** Heads the page that a reader finds in place of the text. */
  title: "This paste has a password",
  toReader: "Enter the password that came with the link.",
  /** Beside the link of a new paste. */
  toAuthor: "Readers need the password. Send it to them another way.",
  toOwner: "Others need the password.",
  toModerator: "has a password",
  /** In a list of pastes. */
  mark: "Password",
};

type Words = typeof PASSWORD;

const LAST_READING: Words = {
  title: "This paste can be read once",
  toReader: "Revealing it deletes it from the server, so be ready to copy or save it.",
  toAuthor: "It can be read only once, so send it on without revealing it yourself.",
  toOwner: "It burns when someone else reads it.",
  toModerator: "burns when read, but not here",
  mark: "Burns",
};

function severalReadings(left: number | undefined): Words {
  const readings = `${left?.toLocaleString("en") ?? "limited"} readings`;
  return {
    title: `This paste has ${readings} left`,
    toReader:
      "Revealing it uses up a reading, and the last one deletes it from the server, so be ready to copy or save it.",
    toAuthor: `It has ${readings}, so send it on without revealing it yourself.`,
    toOwner: `It has ${readings} left. Yours do not count.`,
    toModerator: `has ${readings} left, and uses none here`,
    mark: `${readings} left`,
  };
}

/** One for each part of the gate. */
export function gateWords({ locked, burns, viewsLeft }: Gate, use: keyof Words): string[] {
  const burning = burns && (viewsLeft === 1 ? LAST_READING : severalReadings(viewsLeft));
  return [locked && PASSWORD, burning].flatMap((words) => (words ? words[use] : []));
}
