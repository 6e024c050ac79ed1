type ListedObject = { id: string; writtenAt: Date };

/** Where sealed text is kept. Every method throws when the store cannot be reached. */
export type ObjectStore = {
  /** The settings that choose this store, for messages to the operator. */
  settingNames: string;
  /** Resolves once the object would outlive a power cut. */
  put(id: string, bytes: Uint8Array): Promise<void>;
  get(id: string): Promise<Uint8Array | undefined>;
  /** Deleting what is not there succeeds. */
  delete(id: string): Promise<void>;
  /** Everything in the store, whoever put it there, in no order. */
  list(): AsyncIterable<ListedObject>;
};
