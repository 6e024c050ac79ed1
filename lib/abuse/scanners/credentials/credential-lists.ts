import { distinct, gravest, shareOf, type Sighting } from "@/lib/abuse/scanners/sighting";
import { findInAddresses } from "./addresses";
import { findLabelled } from "./labelled";
import { likenessOf, mayBeNicknames } from "./likeness";
import type { Login } from "./login";
import { areBareRows, FORM, formOf, formOfLabelled } from "./row-form";
import { columnsAfterEmails, columnsAfterNames } from "./rows";
import { findInDelimited, findInSql } from "./tables";

const LOGINS = { toReview: 5, toHide: 10, toHideInAnyText: 50 };
/** Of the points for the rows' form and for the values' likeness to passwords. */
const POINTS = { toReview: 3, toHide: 6 };
/** The most text, in characters a login, that still counts as a list of them. */
const ROOM = 500;
/** Columns are gathered in pieces of the text, which bounds their memory. */
const PIECE = /[^]{1,200000}.{0,1000}/g;

const SAMPLE_SIZE = 300;

/**
 * Seed data and fixtures give themselves away by their passwords, or by their addresses where they
 * are written for a program to load. Bare rows are how a dump is written, whatever their domain.
 */
function lookInvented(text: string, logins: Login[]): boolean {
  const account = /@(?:[\w-]+\.)*(?:example|test|invalid|localhost|local|acme)\b|^(?:test|demo)/i;
  const password = /^(?:test|demo|pass(?:word)?|secret|changeme)[\d_!-]*$/i;
  return (
    (shareOf(logins, (login) => account.test(login.account)) > 0.5 && !areBareRows(text, logins)) ||
    shareOf(logins, (login) => password.test(login.password)) > 0.8
  );
}

function judge(text: string, logins: Login[], form: number): Sighting | undefined {
  const count = distinct(logins, ({ account, password }) => `${account}\n${password}`);
  const accounts = distinct(logins, ({ account }) => account);
  // One person's stolen logins share an account or two, but not their passwords.
  const size = Math.min(count, accounts * 5);
  if (accounts < 2 || size < LOGINS.toReview) return undefined;

  const step = Math.ceil(logins.length / SAMPLE_SIZE);
  const sample = logins.filter((_, index) => index % step === 0);
  const points = form + likenessOf(sample);
  if (points < POINTS.toReview) return undefined;

  const isList =
    size >= LOGINS.toHideInAnyText || (size >= LOGINS.toHide && text.length <= count * ROOM);
  // A few names with the same few passwords are guesses, as in a server's log.
  const areGuesses =
    accounts < LOGINS.toHide && distinct(sample, ({ password }) => password) < sample.length * 0.7;
  // With no label or colon to say otherwise, it may be an export of players.
  const mayBeExport = form === FORM.joinedToSureAccount && mayBeNicknames(sample);
  const isSure =
    points >= POINTS.toHide && !areGuesses && !mayBeExport && !lookInvented(text, sample);
  return {
    verdict: isList && isSure ? "hide" : "review",
    what: `${count} logins with passwords or their hashes`,
    offsets: logins.map(({ offset }) => offset),
  };
}

function* inRows(text: string): Generator<Sighting | undefined> {
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const columns = [...columnsAfterEmails(piece), ...columnsAfterNames(piece)].filter(
      (cells) => cells.length >= LOGINS.toReview,
    );
    const seen = gravest(columns.map((cells) => judge(text, cells, formOf(piece, cells))));
    if (seen) yield { ...seen, offsets: seen.offsets.map((offset) => index + offset) };
    if (seen?.verdict === "hide") return;
  }
}

export function findCredentialList(text: string): Sighting | undefined {
  const labelled = [findLabelled(text), findInDelimited(text), findInSql(text)];
  return gravest([
    ...labelled.map((logins) => judge(text, logins, formOfLabelled(logins))),
    judge(text, findInAddresses(text), FORM.insideLink),
    ...inRows(text),
  ]);
}
