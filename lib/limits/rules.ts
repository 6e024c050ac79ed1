import type { Settings } from "@/lib/platform/settings";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export type Rule = {
  /** The setting that holds the number allowed in one window. */
  setting: {
    [Name in keyof Settings]-?: Settings[Name] extends number ? Name : never;
  }[keyof Settings];
  /** Allows this many times the setting. */
  times?: number;
  windowSeconds: number;
  /** The same thing again costs nothing more. */
  distinct?: true;
  /** What was counted, as the end of the sentence "The limit is N …". */
  counts: string;
};

/** Every rate limit. Hundreds may share an address, so one person's mistakes must not fill its count. */
export const RULES = {
  guestPastes: {
    setting: "GUEST_PASTES_PER_DAY",
    windowSeconds: DAY,
    counts: "new pastes a day from one address",
  },
  freePastes: {
    setting: "FREE_PASTES_PER_DAY",
    windowSeconds: DAY,
    counts: "new pastes and edits a day (short links too)",
  },
  paidPastes: {
    setting: "PAID_PASTES_PER_DAY",
    windowSeconds: DAY,
    counts: "new pastes and edits a day (short links too)",
  },
  nameChanges: {
    setting: "FREE_PASTES_PER_DAY",
    windowSeconds: DAY,
    counts: "changes of your name a day",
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
  // Each watcher of a live paste asks 80 times a minute.
  follows: {
    setting: "VIEWS_PER_MINUTE",
    times: 25,
    windowSeconds: MINUTE,
    counts: "looks a minute at what is new in live pastes",
  },
  appends: {
    setting: "APPENDS_PER_MINUTE",
    windowSeconds: MINUTE,
    counts: "appends a minute to one live paste",
  },
  notFound: {
    setting: "NOT_FOUND_PER_5_MINUTES",
    windowSeconds: 5 * MINUTE,
    distinct: true,
    counts: "links that lead nowhere in 5 minutes",
  },
  wrongPasswords: {
    setting: "WRONG_PASSWORDS_PER_10_MINUTES",
    windowSeconds: 10 * MINUTE,
    counts: "wrong passwords for one paste in 10 minutes",
  },
  allWrongPasswords: {
    setting: "WRONG_PASSWORDS_PER_10_MINUTES",
    times: 10,
    windowSeconds: 10 * MINUTE,
    counts: "wrong passwords in 10 minutes, for all pastes together",
  },
  reports: {
    setting: "REPORTS_PER_HOUR",
    windowSeconds: HOUR,
    counts: "reports an hour",
  },
  // Only where anyone can join, and so have many accounts.
  allMemberReports: {
    setting: "REPORTS_PER_HOUR",
    times: 30,
    windowSeconds: HOUR,
    counts: "reports an hour from all the members at one address",
  },
  appeals: {
    setting: "REPORTS_PER_HOUR",
    windowSeconds: HOUR,
    counts: "appeals an hour",
  },
  signUps: {
    setting: "SIGN_UPS_PER_DAY",
    windowSeconds: DAY,
    counts: "sign-ups a day from one address",
  },
  // A provider has vouched for each, and a whole company may join on one day.
  providerSignUps: {
    setting: "SIGN_UPS_PER_DAY",
    times: 100,
    windowSeconds: DAY,
    counts: "sign-ups a day through providers from one address",
  },
  // Only addresses at SIGN_UP_DOMAINS are mailed.
  signUpMails: {
    setting: "SIGN_UPS_PER_DAY",
    times: 200,
    windowSeconds: DAY,
    distinct: true,
    counts: "sign-up mails a day from one address",
  },
  exports: {
    setting: "EXPORTS_PER_HOUR",
    windowSeconds: HOUR,
    counts: "downloads of everything an hour",
  },
  failedSignIns: {
    setting: "FAILED_SIGN_INS_PER_10_MINUTES",
    windowSeconds: 10 * MINUTE,
    counts: "failed sign-ins to one account in 10 minutes",
  },
  allFailedSignIns: {
    setting: "FAILED_SIGN_INS_PER_10_MINUTES",
    times: 10,
    windowSeconds: 10 * MINUTE,
    counts: "failed sign-ins in 10 minutes from one address",
  },
  // More than one address can spend, and over in a minute, so that a stranger locks nobody out.
  accountFailedSignIns: {
    setting: "ACCOUNT_FAILED_SIGN_INS_PER_MINUTE",
    windowSeconds: MINUTE,
    counts: "failed sign-ins a minute to one account",
  },
  logins: {
    setting: "LOGINS_PER_10_MINUTES",
    windowSeconds: 10 * MINUTE,
    counts: "login codes in 10 minutes for one address",
  },
  // Each is a row until it expires, so this bounds their table.
  allLogins: {
    setting: "LOGINS_PER_10_MINUTES",
    times: 20,
    windowSeconds: 10 * MINUTE,
    counts: "login codes in 10 minutes on the whole site",
  },
  wrongLoginCodes: {
    setting: "FAILED_SIGN_INS_PER_10_MINUTES",
    windowSeconds: 10 * MINUTE,
    counts: "wrong codes in 10 minutes",
  },
  resetRequests: {
    setting: "RESET_REQUESTS_PER_HOUR",
    windowSeconds: HOUR,
    distinct: true,
    counts: "password resets an hour from one address",
  },
  accountResetMails: {
    setting: "ACCOUNT_RESET_MAILS_PER_HOUR",
    windowSeconds: HOUR,
    counts: "reset mails an hour to one account",
  },
  // A mail that fails is given back above, so this bounds the tries.
  accountResetTries: {
    setting: "ACCOUNT_RESET_MAILS_PER_HOUR",
    times: 5,
    windowSeconds: MINUTE,
    counts: "tries a minute at a reset mail to one account",
  },
} as const satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
