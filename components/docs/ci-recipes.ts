import type { Openness, Recipe } from "./recipe";

/** As .cjs, the client runs even inside a project of ES modules. */
const shareLog = (origin: string, title: string, indent: string): string =>
  `export OFFCUT_URL='${origin}'
curl -fsS --max-time 30 -o offcut.cjs "$OFFCUT_URL/client"
link=$(node offcut.cjs --redact --trim --ttl 7d \\
  --visibility unlisted --title "${title}" build.log)`.replaceAll("\n", `\n${indent}`);

const orAsGuest = ({ guestsPaste }: Openness): string =>
  guestsPaste ? ", or leave it out to paste as a guest" : "";

export const gitHubActions = (origin: string, site: Openness): Recipe => ({
  id: "ci",
  title: "GitHub Actions",
  about: `Put your command in place of make test. When it fails, its log is kept for a week, and the job's summary links to it. ${site.guestsRead ? "Anyone" : "Any member"} with the link can read it. What looks like a secret is redacted, but GitHub's own masking does not reach the file. If this site is down, the job's result is the same. Save a create-only token as the secret OFFCUT_TOKEN${orAsGuest(site)}.`,
  snippets: [
    {
      caption: "Add to a job's steps",
      code: `- id: build
  shell: bash # so that tee does not hide a failure
  run: |
    make test 2>&1 | tee "$RUNNER_TEMP/build.log"
- name: Share the log
  if: failure() && steps.build.outcome == 'failure'
  continue-on-error: true
  timeout-minutes: 3
  shell: bash
  env:
    OFFCUT_TOKEN: \${{ secrets.OFFCUT_TOKEN }}
  run: |
    cd "$RUNNER_TEMP"
    ${shareLog(origin, "$GITHUB_JOB failed", "    ")}
    echo "The log: $link" | tee -a "$GITHUB_STEP_SUMMARY"`,
    },
  ],
});

export const gitLabCi = (origin: string, site: Openness): Recipe => ({
  id: "gitlab",
  title: "GitLab CI",
  about: `This shares the log in the same way, with the link at the end of the job's output and in its sidebar. The image needs curl and Node 20 or later. GitLab's own masking does not reach the file either. Save a create-only token as the masked variable OFFCUT_TOKEN${orAsGuest(site)}.`,
  snippets: [
    {
      caption: "Add to .gitlab-ci.yml",
      code: `test:
  image: node:22
  script:
    - |
      set -o pipefail # so that tee does not hide a failure
      make test 2>&1 | tee build.log
  after_script:
    - |
      [ "$CI_JOB_STATUS" = failed ] || exit 0
      ${shareLog(origin, "$CI_JOB_NAME failed", "      ")}
      echo "The log: $link"
      printf '{"log":[{"external_link":{"label":"Log","url":"%s"}}]}' \\
        "$link" > offcut.json
  artifacts:
    when: on_failure
    reports:
      annotations: offcut.json`,
    },
  ],
});
