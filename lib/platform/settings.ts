import path from "node:path";
import proxyAddress from "proxy-addr";
import { z } from "zod";
import { asciiDomain } from "./email-domain";
import { LARGEST_PASTE } from "./largest-paste";
import { SetupError } from "./setup-error";

/** Short enough that a paste is gone everywhere within a minute even if every purge fails. */
export const UNPURGED_CACHE_SECONDS = 45;
export const LONGEST_CACHE_SECONDS = 86_400;

export const secretKeySchema = z.string().min(32, "must have 32 characters or more");

const onOrOff = z.enum(["on", "off"]).default("on");

const headerName = z
  .string()
  .regex(/^[\w-]+$/, "must be the name of a header")
  .toLowerCase();

const postgresUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, "must be a URL such as postgresql://user@host/offcut");

const count = (fallback: number, most = 1e9): z.ZodType<number> =>
  z.coerce.number("must be a number").int().min(1).max(most).default(fallback);

const url = (protocol: RegExp, example: string): z.ZodURL =>
  z.url({ protocol, error: `must be a URL such as ${example}` });

/** `fetch` refuses a URL that holds a password, and quotes it. */
const fetchedUrl = (example: string): z.ZodURL =>
  url(/^https?$/, example).refine((value) => {
    const parsed = URL.parse(value);
    return !parsed?.username && !parsed?.password;
  }, "must hold no user name or password");

function isAddressList(addresses: string[]): boolean {
  try {
    proxyAddress.compile(addresses);
    return true;
  } catch {
    return false;
  }
}

const commaList = z
  .string()
  .default("")
  .transform((list) => list.split(/[\s,]+/).filter(Boolean));

const siteOrigin = z
  .string()
  .refine(
    (value) => value === "*" || (/^[\w-]+:\/\/[^/?#@*]+\/?$/.test(value) && URL.canParse(value)),
    "must be * or origins such as https://tools.example.com, without paths, separated by commas",
  )
  .transform((value) => (value === "*" ? value : new URL(value).href.replace(/\/$/, "")));

const isUrl = (value: string): boolean => /^(\w+:|\/\/)/.test(value);

/** In a page's policy, a `*` would allow many hosts, and a final slash a whole folder. */
const namesOneImage = (logo: URL | null): boolean =>
  /^https:\/\/[a-z\d.-]+(:\d+)?\/[^?#]*[^/?#]([?#]|$)/.test(logo?.href ?? "");

const emailDomain = z
  .string()
  .transform((typed) => asciiDomain(typed.replace(/^@|\.$/g, "")))
  .refine(
    (domain) => /^[\w-]+(\.[\w-]+)*$/.test(domain),
    "must be whole domains such as example.com, without wildcards, separated by commas",
  );

/** A list that names nothing must not open the site to everyone. */
const emailDomains = z
  .string()
  .transform((list) => list.split(/[\s,;]+/).filter(Boolean))
  .pipe(z.array(emailDomain).min(1, "must name a domain"))
  .default([]);

const fields = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: z.coerce.number("must be a number").int().min(0).max(65_535).default(3000),
  APP_URL: url(/^https?$/, "https://paste.example.com")
    .transform((value) => new URL(value))
    .refine(
      ({ href, origin }) => href === `${origin}/`,
      "must have no path: Offcut needs the whole of a host name",
    )
    .transform(({ origin }) => origin)
    .optional(),
  TRUSTED_PROXIES: z
    .string()
    .default("127.0.0.1,::1")
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(isAddressList, "must be addresses or ranges, separated by commas"),
  CLIENT_IP_HEADER: headerName.default("x-forwarded-for"),
  COUNTRY_HEADER: headerName.optional(),
  GEOIP_DATABASE: z.string().optional(),
  CORS_ORIGINS: commaList.pipe(z.array(siteOrigin)),
  LOG_LEVEL: z.enum(["debug", "info", "warn", "error"]).default("info"),

  SITE_NAME: z
    .string()
    .trim()
    .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]{1,60}$/u, "must be one line of 1 to 60 characters")
    .default("Offcut"),
  SITE_LOGO: z
    .string()
    .refine(
      (value) => !isUrl(value) || namesOneImage(URL.parse(value)),
      "must be the path of a file, or a URL such as https://example.com/logo.svg",
    )
    .transform((value) => (isUrl(value) ? new URL(value) : path.resolve(value)))
    .optional(),
  TERMS_URL: fetchedUrl("https://example.com/terms")
    .transform((value) => new URL(value).href)
    .optional(),

  DATA_DIR: z
    .string()
    .default("data")
    .transform((folder) => path.resolve(folder)),
  DATABASE_URL: postgresUrl.optional(),
  DATABASE_REPLICA_URLS: commaList.pipe(z.array(postgresUrl)),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: url(/^https?$/, "https://s3.example.com").optional(),
  S3_REGION: z.string().optional(),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  FAR_REGION: z.enum(["on", "off"], "must be on or off").default("off"),
  S3_COPY_BUCKET: z.string().optional(),
  S3_COPY_ENDPOINT: url(/^https?$/, "https://s3.example.com").optional(),
  S3_COPY_REGION: z.string().optional(),
  REDIS_URL: url(/^rediss?$/, "redis://host:6379")
    .refine((value) => !/%(?![\da-f]{2})/i.test(value), "must have %25 in place of a % sign")
    .optional(),
  UPSTASH_REDIS_REST_URL: fetchedUrl("https://name.upstash.io").optional(),
  UPSTASH_REDIS_REST_TOKEN: z.string().optional(),

  CDN: z.enum(["cloudflare", "fastly", "varnish"]).optional(),
  CDN_PURGE_URL: z
    .string()
    .transform((list) => [...new Set(list.split(/[\s,]+/))].filter(Boolean))
    .refine(
      (urls) =>
        urls.length > 0 && urls.every((one) => /^https?:\/\/[^@]+$/.test(one) && URL.canParse(one)),
      "must be URLs such as http://10.0.0.5:6081, without passwords, separated by commas",
    )
    .optional(),
  CDN_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, "must be an API token, without spaces")
    .optional(),
  CDN_LOG_TOKEN: z.string().optional(),
  CDN_MAX_AGE: count(UNPURGED_CACHE_SECONDS, LONGEST_CACHE_SECONDS),

  SECRET_KEY: secretKeySchema.optional(),
  ADMIN_TOKEN: z.string().optional(),
  CRON_SECRET: z.string().optional(),
  METRICS_TOKEN: z.string().optional(),

  GUESTS: onOrOff,
  READERS: z.enum(["anyone", "members"]).default("anyone"),
  IMAGES: z.enum(["paid", "members", "off"], "must be paid, members or off").default("paid"),
  ENCRYPTION: z
    .enum(["members", "anyone", "off"], "must be members, anyone or off")
    .default("members"),
  SIGN_UP: onOrOff,
  SIGN_UP_DOMAINS: emailDomains,
  PASSWORDS: onOrOff,
  DEFAULT_PLAN: z.enum(["free", "paid"], "must be free or paid").default("free"),

  SMTP_URL: url(/^smtps?$/, "smtps://user:password@mail.example.com").optional(),
  MAIL_FROM: z.string().includes("@", "must be an e-mail address").optional(),
  GITHUB_CLIENT_ID: z.string().optional(),
  GITHUB_CLIENT_SECRET: z.string().optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  OIDC_ISSUER: fetchedUrl("https://id.example.com").optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_TRUST_EMAIL: z.enum(["on", "off"]).default("off"),
  OIDC_GROUPS_CLAIM: z.string().trim().optional(),
  OIDC_NAME: z.string().default("single sign-on"),

  CONTACT: z.string().optional(),
  REPORT_WEBHOOK_URL: url(/^https?$/, "https://chat.example.com/hook").optional(),
  REPORT_WEBHOOK_SECRET: z
    .string()
    .regex(/^(?!whsec_)|^whsec_[A-Za-z\d+/]{2,}={0,2}$/, "must be base64 after whsec_")
    .optional(),
  GUEST_MAX_TTL_SECONDS: z.coerce.number("must be a number").int().min(1).max(3e9).optional(),

  CLAMD_URL: z
    .string()
    .refine(
      (value) => /^(tcp:\/\/[^/]+\/?|unix:(\/\/)?\/[^/].*)$/.test(value) && URL.canParse(value),
      "must be a URL such as tcp://host:3310 or unix:/run/clamav/clamd.ctl",
    )
    .optional(),
  SAFE_BROWSING_KEY: z.string().optional(),
  SAFE_BROWSING_URL: fetchedUrl("https://proxy.example.com").default(
    "https://safebrowsing.googleapis.com",
  ),

  RATE_LIMITS: onOrOff,
  GUEST_MAX_BYTES: count(524_288, LARGEST_PASTE),
  FREE_MAX_BYTES: count(524_288, LARGEST_PASTE),
  PAID_MAX_BYTES: count(10_485_760, LARGEST_PASTE),
  FREE_PASTES_PER_DAY: count(100),
  PAID_PASTES_PER_DAY: count(5000),
  GUEST_PASTES_PER_DAY: count(10),
  ALL_GUESTS_PASTES_PER_MINUTE: count(1200),
  SITE_PASTES_PER_MINUTE: count(12_000),
  VIEWS_PER_MINUTE: count(1200),
  APPENDS_PER_MINUTE: count(600),
  NOT_FOUND_PER_5_MINUTES: count(30),
  WRONG_PASSWORDS_PER_10_MINUTES: count(10),
  EXPORTS_PER_HOUR: count(10),
  REPORTS_PER_HOUR: count(10),
  SIGN_UPS_PER_DAY: count(3),
  FAILED_SIGN_INS_PER_10_MINUTES: count(10),
  ACCOUNT_FAILED_SIGN_INS_PER_MINUTE: count(20),
  LOGINS_PER_10_MINUTES: count(1000),
  RESET_REQUESTS_PER_HOUR: count(5),
  ACCOUNT_RESET_MAILS_PER_HOUR: count(3),
});

export type Settings = z.output<typeof fields>;

/** The first of each pair makes no sense without the second. */
const DEPENDENCIES: [keyof Settings, keyof Settings][] = [
  ["DATABASE_URL", "SECRET_KEY"],
  ["DATABASE_REPLICA_URLS", "DATABASE_URL"],
  ["S3_ENDPOINT", "S3_BUCKET"],
  ["S3_COPY_BUCKET", "S3_BUCKET"],
  ["S3_COPY_ENDPOINT", "S3_COPY_BUCKET"],
  ["S3_COPY_REGION", "S3_COPY_BUCKET"],
  ["S3_ACCESS_KEY_ID", "S3_SECRET_ACCESS_KEY"],
  ["S3_SECRET_ACCESS_KEY", "S3_ACCESS_KEY_ID"],
  ["UPSTASH_REDIS_REST_URL", "UPSTASH_REDIS_REST_TOKEN"],
  ["UPSTASH_REDIS_REST_TOKEN", "UPSTASH_REDIS_REST_URL"],
  ["CDN", "CDN_PURGE_URL"],
  ["CDN_PURGE_URL", "CDN"],
  ["CDN_TOKEN", "CDN"],
  ["SMTP_URL", "APP_URL"],
  ["GITHUB_CLIENT_ID", "GITHUB_CLIENT_SECRET"],
  ["GITHUB_CLIENT_SECRET", "GITHUB_CLIENT_ID"],
  ["GITHUB_CLIENT_ID", "APP_URL"],
  ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"],
  ["GOOGLE_CLIENT_SECRET", "GOOGLE_CLIENT_ID"],
  ["GOOGLE_CLIENT_ID", "APP_URL"],
  ["OIDC_ISSUER", "OIDC_CLIENT_ID"],
  ["OIDC_ISSUER", "OIDC_CLIENT_SECRET"],
  ["OIDC_ISSUER", "APP_URL"],
  ["OIDC_CLIENT_ID", "OIDC_ISSUER"],
  ["OIDC_GROUPS_CLAIM", "OIDC_ISSUER"],
];

function cdnFaults({ CDN, CDN_TOKEN, CDN_MAX_AGE }: Settings): string[] {
  if (!CDN && CDN_MAX_AGE > UNPURGED_CACHE_SECONDS) {
    return [`CDN_MAX_AGE: can be above ${UNPURGED_CACHE_SECONDS} only with a CDN to purge`];
  }
  return CDN && CDN !== "varnish" && !CDN_TOKEN ? [`CDN_TOKEN: is required with CDN=${CDN}`] : [];
}

function regionFaults(settings: Settings): string[] {
  const { FAR_REGION, S3_COPY_BUCKET, DATABASE_REPLICA_URLS, CDN_MAX_AGE } = settings;
  if (FAR_REGION === "off")
    return S3_COPY_BUCKET ? ["S3_COPY_BUCKET: is read only with FAR_REGION=on"] : [];
  return [
    !S3_COPY_BUCKET && "S3_COPY_BUCKET: is required with FAR_REGION=on",
    DATABASE_REPLICA_URLS.length === 0 && "DATABASE_REPLICA_URLS: is required with FAR_REGION=on",
    CDN_MAX_AGE > UNPURGED_CACHE_SECONDS &&
      `CDN_MAX_AGE: cannot be above ${UNPURGED_CACHE_SECONDS} with FAR_REGION=on, since a far region can miss a purge`,
  ].filter((fault) => fault !== false);
}

function signInFaults(settings: Settings): string[] {
  const { PASSWORDS, OIDC_ISSUER, GOOGLE_CLIENT_ID, GITHUB_CLIENT_ID } = settings;
  if (PASSWORDS === "on" || OIDC_ISSUER || GOOGLE_CLIENT_ID || GITHUB_CLIENT_ID) return [];
  return [
    "PASSWORDS: can be off only with a provider to sign in through. Set OIDC_ISSUER, GOOGLE_CLIENT_ID or GITHUB_CLIENT_ID",
  ];
}

/** Any other proxy would pass on whatever a visitor wrote there. */
const defaultCountryHeader = ({ CDN, CLIENT_IP_HEADER }: Settings): string | undefined =>
  CDN === "cloudflare" || CLIENT_IP_HEADER === "cf-connecting-ip" ? "cf-ipcountry" : undefined;

/** An empty variable counts as unset. Every bad setting is named, and no value is repeated. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const { data, error } = fields.safeParse(given);
  const faults = [
    ...(error?.issues ?? []).map(({ path: [name], message }) => `${String(name)}: ${message}`),
    ...(data ? cdnFaults(data) : []),
    ...(data ? regionFaults(data) : []),
    ...(data ? signInFaults(data) : []),
    ...DEPENDENCIES.filter(([name, needed]) => given[name] && !given[needed]).map(
      ([name, needed]) => `${needed}: is required with ${name}`,
    ),
  ];
  if (!data || faults.length > 0) throw new SetupError(faults.join("\n"));
  return { ...data, COUNTRY_HEADER: data.COUNTRY_HEADER ?? defaultCountryHeader(data) };
}
