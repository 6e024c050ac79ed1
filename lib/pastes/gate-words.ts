// What pages say of a gate, to each of the people who meet it. The browser runs this too.
import type { Gate } from "./protection";

type Words = {
  /** Heads the page that a reader finds in place of the text. */
  title: string;
  toReader: string;
  /** Beside the link of a new paste. */
  toAuthor: string;
  toOwner: string;
  toModerator: string;
  /** In a list of pastes. */
  mark: string;
};

const PASSWORD: Words = {
  title: "This paste has a password",
  toReader: "Enter the password that came with the link.",
  toAuthor: "Readers need the password. Send it to them another way.",
  toOwner: "Others need the password.",
  toModerator: "has a password",
  mark: "Password",
};

const BURN: Words = {
  title: "This paste can be read once",
  toReader: "Revealing it deletes it from the server, so be ready to copy or save it.",
  toAuthor: "It can be read only once, so send it on without revealing it yourself.",
  toOwner: "It burns when someone else reads it.",
  toModerator: "burns when read, but not here",
  mark: "Burns",
};

/** One for each part of the gate. */
export function gateWords({ locked, burns }: Gate, use: keyof Words): string[] {
  return [locked && PASSWORD, burns && BURN].flatMap((words) => (words ? words[use] : []));
}
