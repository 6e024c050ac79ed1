// oxlint-disable no-control-regex
import { countOf } from "@/lib/text/count-of";
import { secretsInCommandLine } from "./command-line";
import { doubtsIn, firstIn } from "./doubt";
import { exactBytes, exactText, unfinishedBytes } from "./exact-text";
import {
  findSecretsInAll,
  type FoundSecret,
  givenAwayIn,
  inOrder,
  repeatedIn,
} from "./find-secrets";
import { KnownValues } from "./known-values";
import { PRIVATE_KEY, unfinishedKeys } from "./private-keys";
import { redactableText, replacementOf } from "./redact";
import type { Candidate } from "./span";
import { StreamContext } from "./stream-context";
import { viewsOf } from "./views";

export type Masked = { kind: string; line: number };

type MaskedText = { text: string; masked: Masked[] };

const without = (text: string, secrets: FoundSecret[]): MaskedText => ({
  text: redactableText(text).without(secrets),
  masked: secrets.map(({ kind, line }) => ({ kind, line })),
});

/** For a title or a name. Maskers that share `known` also mask what the others have found. */
export const maskText = (text: string, known = new KnownValues()): MaskedText =>
  without(text, findSecretsInAll([text], known).flat());

export function maskCommand(line: string, known = new KnownValues()): MaskedText {
  const placed = [...secretsInCommandLine(line)];
  for (const secret of placed) known.learn(line, secret);
  return without(line, inOrder(line, [...findSecretsInAll([line], known).flat(), ...placed]));
}

/** A line of this length is examined without waiting for its end or a pause. */
const LONG_LINE = 16 * 1024;
/** When more than this is in doubt, all but its end is judged as it stands. */
const MOST_HELD = 64 * 1024;
const END_STILL_HELD = 1024;
const UNFINISHED_ESCAPE = /\x1b(?:\[[0-?]{0,64}[ -/]{0,8}|[()])?$/;

/** Masks secrets in a stream. All other bytes stay exact, in any ASCII-compatible charset. */
export class Masker {
  /** `line` counts the lines that were given out. */
  readonly masked: Masked[] = [];
  private readonly context = new StreamContext();
  private held = "";
  private halfCharacter = new Uint8Array();
  /** How much of `held` was in doubt when it was last examined. */
  private examined = 0;
  private endsInMask = false;
  private line = 1;

  constructor(private readonly known = new KnownValues()) {}

  /** What is safe to send now: whole lines, unless what follows could make them a secret. */
  push(chunk: Uint8Array): Uint8Array {
    const bytes = new Uint8Array(this.halfCharacter.length + chunk.length);
    bytes.set(this.halfCharacter);
    bytes.set(chunk, this.halfCharacter.length);
    const whole = bytes.length - unfinishedBytes(bytes);
    this.halfCharacter = bytes.slice(whole);
    const added = exactText(bytes.subarray(0, whole));
    this.held += added;

    const lineEnd = Math.max(added.lastIndexOf("\n"), added.lastIndexOf("\r")) + 1;
    const lines = lineEnd > 0 ? this.release(this.held.length - added.length + lineEnd) : "";
    const isLong = this.held.length - this.examined > LONG_LINE;
    return exactBytes(isLong ? lines + this.releaseUnfinished() : lines);
  }

  /** After a pause: as much of an unfinished line as cannot be part of a secret. */
  idle(): Uint8Array {
    return exactBytes(this.releaseUnfinished());
  }

  end(): Uint8Array {
    this.held += exactText(this.halfCharacter);
    this.halfCharacter = new Uint8Array();
    return exactBytes(this.release(this.held.length, { isLast: true }));
  }

  private releaseUnfinished(): string {
    const escape = UNFINISHED_ESCAPE.exec(this.held.slice(-80))?.[0] ?? "";
    const length = this.held.length - escape.length;
    return length > this.examined ? this.release(length) : "";
  }

  /** Examines the first `length` characters that are held, and gives those that are not in doubt. */
  private release(length: number, { isLast = false } = {}): string {
    const from = this.context.text.length;
    const text = this.context.text + this.held.slice(0, length);
    const views = viewsOf(text);
    const found = givenAwayIn(views);
    let upTo = text.length;
    const holdFrom = (offset: number): void => {
      if (!isLast) upTo = Math.max(from, Math.min(upTo, offset));
    };

    holdFrom(firstIn(views, doubtsIn));
    if (text.length - upTo > MOST_HELD) {
      const start = firstIn(views, unfinishedKeys);
      if (start < text.length) found.push({ kind: PRIVATE_KEY, start, end: text.length });
      upTo = text.length - END_STILL_HELD;
    }
    for (const secret of found)
      if (secret.start >= from && secret.end <= upTo) this.known.learn(text, secret);
    holdFrom(firstIn(views, (seen) => this.known.unfinishedIn(seen)));
    const secrets = inOrder(text, [...found, ...repeatedIn(views, this.known)]);
    const cut = secrets.find(({ start, end }) => start < upTo && upTo < end);
    if (cut && text.length - cut.start <= MOST_HELD) holdFrom(cut.start);

    this.held = this.held.slice(upTo - from);
    this.examined = text.length - upTo;
    if (upTo === from) return "";
    const [past, inPast] = [text.slice(0, upTo), secrets.filter(({ start }) => start < upTo)];
    this.context.moveOn(past, inPast);
    return this.withMasks(past, from, inPast);
  }

  /** The text after `from`. A secret that began before that has been counted. */
  private withMasks(text: string, from: number, secrets: Candidate[]): string {
    let [safe, at] = ["", from];
    const give = (plain: string): void => {
      if (plain) this.endsInMask = false;
      this.line += countOf("\n", plain);
      safe += plain;
    };
    for (const { kind, start, end } of secrets) {
      if (end <= from) continue;
      give(text.slice(at, start));
      if (start >= from) this.masked.push({ kind, line: this.line });
      if (start >= from || !this.endsInMask)
        safe += replacementOf(text.slice(Math.max(from, start), end));
      this.endsInMask = true;
      at = end;
    }
    give(text.slice(at));
    return safe;
  }
}
