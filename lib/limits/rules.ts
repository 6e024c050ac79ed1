import type { Settings } from "@/lib/platform/settings";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

type Rule = {
  /** The setting that holds the number allowed in one window. */
  setting: {
    [Name in keyof Settings]-?: Settings[Name] extends number ? Name : never;
  }[keyof Settings];
  windowSeconds: number;
  /** What was counted, as the end of the sentence "The limit is N …". */
  counts: string;
};

/** Every rate limit. */
export const RULES = {
  guestPastes: {
    setting: "GUEST_PASTES_PER_DAY",
    windowSeconds: DAY,
    counts: "new pastes a day from one address",
  },
  freePastes: {
    setting: "FREE_PASTES_PER_DAY",
    windowSeconds: DAY,
    counts: "new pastes and edits a day (short links too) on the free plan",
  },
  paidPastes: {
    setting: "PAID_PASTES_PER_DAY",
    windowSeconds: DAY,
    counts: "new pastes and edits a day (short links too)",
  },
  allGuestPastes: {
    setting: "ALL_GUESTS_PASTES_PER_MINUTE",
    windowSeconds: MINUTE,
    counts: "new pastes a minute from all guests together",
  },
  allPastes: {
    setting: "SITE_PASTES_PER_MINUTE",
    windowSeconds: MINUTE,
    counts: "new pastes and short links a minute on the whole site",
  },
  views: {
    setting: "VIEWS_PER_MINUTE",
    windowSeconds: MINUTE,
    counts: "views a minute",
  },
  notFound: {
    setting: "NOT_FOUND_PER_5_MINUTES",
    windowSeconds: 5 * MINUTE,
    counts: "links that lead nowhere in 5 minutes",
  },
  wrongPasswords: {
    setting: "WRONG_PASSWORDS_PER_10_MINUTES",
    windowSeconds: 10 * MINUTE,
    counts: "wrong passwords in 10 minutes",
  },
  reports: {
    setting: "REPORTS_PER_HOUR",
    windowSeconds: HOUR,
    counts: "reports and appeals an hour from one address",
  },
  signUps: {
    setting: "SIGN_UPS_PER_DAY",
    windowSeconds: DAY,
    counts: "sign-ups a day from one address",
  },
  exports: {
    setting: "EXPORTS_PER_HOUR",
    windowSeconds: HOUR,
    counts: "downloads of everything an hour",
  },
  failedSignIns: {
    setting: "FAILED_SIGN_INS_PER_10_MINUTES",
    windowSeconds: 10 * MINUTE,
    counts: "failed sign-ins in 10 minutes",
  },
  // More than one address can spend, and over in a minute, so that a stranger locks nobody out.
  accountFailedSignIns: {
    setting: "ACCOUNT_FAILED_SIGN_INS_PER_MINUTE",
    windowSeconds: MINUTE,
    counts: "failed sign-ins a minute to one account",
  },
  resetRequests: {
    setting: "RESET_REQUESTS_PER_HOUR",
    windowSeconds: HOUR,
    counts: "password resets an hour from one address",
  },
  accountResetMails: {
    setting: "ACCOUNT_RESET_MAILS_PER_HOUR",
    windowSeconds: HOUR,
    counts: "reset mails an hour to one account",
  },
} as const satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
