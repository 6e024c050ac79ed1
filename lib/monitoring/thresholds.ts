/** What the health page judges by. A test holds deploy/monitoring/alerts.yml to the same numbers. */
export const THRESHOLDS = {
  readP99Seconds: 0.25,
  hotHitRate: 0.9,
  /** Over five minutes. With fewer, a handful of reads would decide a percentile or a rate. */
  fewestReads: 300,
  expiryLagSeconds: 900,
  purgeLagSeconds: 300,
  /** A queue this short is only work in hand. */
  scanQueueDepth: 100,
  reportWaitSeconds: 86_400,
  signatureAgeSeconds: 259_200,
};

/** Counts stop here, so that a long queue cannot make the question slow. */
export const MOST_COUNTED = 10_000;
