import { defineConfig } from "oxlint";

// Each layer lists the folders that it may import. See "Layout" in docs/architecture.md.
const text = ["lib/text", "lib/generated"];
const images = ["lib/images", ...text];
const encryption = [
  "lib/encryption",
  "lib/pastes/most-files",
  "lib/pastes/names",
  "lib/platform/largest-paste",
  ...text,
];
const platform = ["lib/platform", "lib/generated"];
const limits = ["lib/limits", "lib/text", ...platform];
const core = [
  "lib/encryption",
  "lib/accounts",
  "lib/pastes",
  "lib/search",
  "lib/links",
  "lib/teams",
  ...limits,
];
const features = ["lib/abuse", "lib/analytics", "lib/backup", "lib/monitoring", ...core];
const web = ["lib/web", "lib/http", "lib/jobs", "lib/images", ...features];
// The client starts for every paste, so it takes only modules that load nothing of the server.
const client = [
  "cli/client",
  "cli/local-time",
  "cli/progress",
  "cli/write-whole",
  "package.json",
  "lib/text",
  "lib/images",
  "lib/encryption",
  "lib/platform/largest-paste",
  "lib/accounts/scopes",
  ...[
    "copied-link",
    "key",
    "key-in-link",
    "live/run",
    "most-files",
    "names",
    "options",
    "paths",
    "qr-options",
    "tags",
    "ttl-text",
  ].map((name) => `lib/pastes/${name}`),
];

const framework = {
  regex: "^(next|react|react-dom)(/|$)",
  message: "This layer takes plain values and knows nothing of the web framework.",
};
const database = {
  regex: "prisma|^pg$|pglite|^@/lib/platform/database",
  message: "Queries belong to a feature in lib/; call that instead.",
};
const serverPackage = {
  regex: "^(@\\w|[\\w.-]*\\w(/|$))",
  allowTypeImports: true,
  message: "The client starts for every paste, and loads no package of its own.",
};
const parentPath = {
  regex: "(^|/)\\.\\.(/|$)",
  message: "Import from another folder as @/…, so that the direction can be checked.",
};

function layer(files, allowed, ...forbidden) {
  const wrongWay = {
    group: ["@/**", "!@/lib", ...allowed.flatMap((path) => [`!@/${path}`, `!@/${path}/**`])],
    message: `Imports point one way. From here: ${allowed.join(", ")}.`,
  };
  return {
    files: [files],
    excludeFiles: ["**/*.test.ts"],
    rules: {
      // oxlint stops at the first pattern that allows an import, so `wrongWay` comes last.
      "no-restricted-imports": ["error", { patterns: [parentPath, ...forbidden, wrongWay] }],
    },
  };
}

const SOURCE = ["{app,cli,components,lib}/**", "{proxy,instrumentation,next.config}.ts"];

export default defineConfig({
  plugins: ["typescript", "unicorn", "oxc", "import", "react", "jsx-a11y", "nextjs"],
  categories: { correctness: "error" },
  options: { denyWarnings: true },
  rules: {
    eqeqeq: "error",
    "prefer-const": "error",
    "import/no-cycle": "error",
    // The editor and the password form exist to be typed into.
    "jsx-a11y/no-autofocus": "off",
    // A full page load can come from a cache; a `Link`'s component data never does.
    "nextjs/no-html-link-for-pages": "off",
    "react/no-danger": "error",
    "react/rules-of-hooks": "error",
    "typescript/no-explicit-any": "error",
    "unicorn/filename-case": ["error", { case: "kebabCase" }],
    "unicorn/prefer-node-protocol": "error",
  },
  overrides: [
    {
      files: SOURCE,
      excludeFiles: ["**/*.test.ts"],
      rules: {
        "typescript/explicit-function-return-type": ["error", { allowExpressions: true }],
        "typescript/no-floating-promises": "error",
        "typescript/no-misused-promises": "error",
        "typescript/no-unsafe-argument": "error",
        "typescript/no-unsafe-assignment": "error",
        "typescript/no-unsafe-call": "error",
        "typescript/no-unsafe-member-access": "error",
        "typescript/no-unsafe-return": "error",
        "typescript/only-throw-error": "error",
        "typescript/switch-exhaustiveness-check": [
          "error",
          { considerDefaultExhaustiveForUnions: true },
        ],
      },
    },
    // A new folder in lib/ can import nothing of ours until it has a line below.
    layer("lib/**", []),
    layer("lib/text/**", text, framework),
    layer("lib/images/**", images, framework),
    layer("lib/encryption/**", encryption, framework),
    layer("lib/platform/**", platform, framework),
    layer("lib/monitoring/**", features, framework),
    layer("lib/limits/**", limits, framework),
    layer("lib/accounts/**", ["lib/accounts", ...limits], framework),
    layer("lib/pastes/**", ["lib/pastes", "lib/accounts", ...limits], framework),
    layer("lib/search/**", ["lib/search", "lib/pastes", ...limits], framework),
    layer("lib/{links,teams}/**", core, framework),
    layer("lib/abuse/**", ["lib/abuse", ...core], framework),
    layer("lib/analytics/**", ["lib/analytics", ...core], framework),
    layer("lib/backup/**", ["lib/backup", "lib/pastes", ...platform], framework),
    layer("lib/jobs/**", ["lib/jobs", ...features], framework),
    layer("lib/http/**", ["lib/http", ...core], framework, database),
    layer("lib/web/**", web, database),
    layer("lib/gateway/**", ["lib/gateway", ...web]),
    layer("components/**", ["components", ...web], database),
    layer("app/**", ["app", "components", ...web], database),
    layer("{proxy,instrumentation}.ts", ["app", ...web], database),
    layer("cli/**", ["cli", "app", "package.json", "lib/gateway", ...web]),
    layer("cli/client/**", client, serverPackage),
    // Loaded only for a folder, and only behind a proxy.
    layer("cli/client/{ignore-rules,proxy-request}.ts", client),
  ],
});
