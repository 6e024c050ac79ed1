// Which tests `npm run test:services` runs. docs/testing.md gives the rule.

/** These spec files are about storage from end to end, so all their tests run. */
const FILES = [
  "backup",
  "bad-input",
  "burn",
  "cache",
  "create-api",
  "edit-api",
  "hosted-redis",
  "idempotency",
  "limits",
  "links",
  "list-api",
  "live-api",
  "lock-order",
  "moderation-api",
  "operations",
  "outages",
  "password",
  "postgresql",
  "privacy",
  "read",
  "real-services",
  "regions",
  "removal",
  "replicas",
  "search",
  "several-servers",
  "shared-address",
  "team-pastes",
  "varnish",
];

/** For Playwright's `--grep`, which sees a test's file name and title. */
export const ON_SERVICES = String.raw`(^| )(${FILES.join("|")})\.spec\.ts |@services`;
