const killing = (daemon) => {
  daemon.kill();
  return () => daemon.start();
};

/** Each `strike` breaks one thing, and returns the function that mends it. */
export const FAULTS = [
  { name: "A server killed", strike: ({ servers }) => killing(servers[0]), keepsViews: true },
  {
    name: "The primary killed",
    strike: (_, { primary }) => killing(primary),
    keepsViews: true,
    inShortForm: true,
  },
  {
    name: "The synchronous replica killed",
    strike: (_, { standby }) => killing(standby),
    keepsViews: true,
  },
  { name: "Redis killed", strike: ({ redis }) => killing(redis), keepsViews: true },
  {
    name: "S3 stalled",
    strike({ objectStore }) {
      objectStore.stall();
      return objectStore.resume;
    },
    // Nothing stands in for the object store: only cached views go on.
    stopsCreates: true,
  },
];
