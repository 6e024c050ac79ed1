export type WritingState = {
  step: "writing";
  error?: string;
  /** What was typed, sent back with an error so that nothing is lost without scripts either. */
  values?: Record<string, string>;
};

export type CreatedState = {
  step: "created";
  paste: { paste_id: string; url: string; delete_token: string; expires_at: string | null };
  burns: boolean;
  error?: string;
};

export type EditorState = WritingState | CreatedState | { step: "deleted" };
