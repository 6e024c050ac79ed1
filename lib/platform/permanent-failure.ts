/** Unlike an outage, trying again will not help. Its message may be shown to a moderator. */
export class PermanentFailure extends Error {
  override name = "PermanentFailure";
}
