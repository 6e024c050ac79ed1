export type Fork = {
  title: string | null;
  files: { name: string | null; language: string | null; text: string }[];
};

// A revealed or unlocked paste cannot be fetched again, and must not touch the browser's storage.
let offered: Fork | undefined;

/** Follow it with `router.push("/")`: a full page load would forget the offer. */
export function offerFork(fork: Fork): void {
  offered = fork;
}

export function takeFork(): Fork | undefined {
  const fork = offered;
  offered = undefined;
  return fork;
}
