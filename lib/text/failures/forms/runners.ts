// What runners say about the commands that they run.

/** A command has failed. A runner's word that also says why is a cause instead. */
export const EXIT = [
  /^The command ".*(exited with [1-9]|failed 3 times)/,
  /^(" |.{0,200}" )(failed and )?exited with [1-9]\d*( during \S*)?\.?$/,
  /^(##\[error\]|Error: )(Process completed with|The process .* failed with|\S+ exited with) (exit )?code/,
  /^ERROR: (Job failed(?!: execution took| \(system)|script returned exit code)/,
  /^Build step .* (marked build as failure|changed build result to (FAILURE|UNSTABLE))/,
  /^(Exited with code|Command exited with code|🚨 Error: The command exited with status) \D*[1-9]/,
  /^(ERROR: )?(failed to (solve|build): .*)?process ".* did not complete successfully/,
  /^The command '.*' returned a non-zero code/,
  /^(Command did not exit successfully |Process exited with code [1-9]|ERROR: build step \d+ .* failed)/,
  /: (Main|Control) process exited, code=/,
];

/** A command starts, or one went well. */
export const STEP = [
  /^\$ \S/,
  /^The command ".*exited with 0\./,
  /^##\[(group\]Run |section\]Starting)/,
  /^\[Pipeline\] (sh|bat|powershell)$|^\[[^\]]+\] \$ \S/,
  /^Step \d+\/\d+ : |^\[[\w -]*\d+\/\d+\] RUN /,
  /^(Running command \S|Starting Step #\d|#!\/bin\/(ba)?sh -eo pipefail)/,
  /^Start(ing|ed) \S+\.service/,
];

/** The job's own commands are over. GitLab and Jenkins say that one failed only after tidying up. */
export const TIDYING = [
  /^(Running after[_ ]script|Uploading artifacts for failed job|Cleaning up (project directory|file based))/,
  /^(\[Pipeline\] (\{ \(Declarative: Post Actions\)|End of Pipeline)|Stage ".*" skipped due to earlier failure)/,
];

/** GitHub ends a job in the same way whether it passed or not. */
export const JOB_ENDED = [/^(Post job cleanup\.|Cleaning up orphan processes)$/];

export const JOB_PASSED = [/^(Done\. Your build exited with 0|Job succeeded$|Finished: SUCCESS)/];

export const JOB_FAILED = [
  /^(Done\. Your build exited with [1-9]|Your build has been stopped|Finished: (FAILURE|UNSTABLE|ABORTED))/,
];

/** Lines of the runner's own, and rulers, which are no command's output. */
export const RUNNERS_MARK =
  /^([-=]+$|g?make\S*: Leaving |travis_(time|fold):|section_(start|end):|##\[(end)?group\]|\[Pipeline\] )/;
