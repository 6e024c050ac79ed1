import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";

/** A request from an admin, and who they are, for the audit log. */
export type Call = { request: Incoming; by: string };

export type Answered = Promise<Reply | Refusal>;

export type Answer = (call: Call, ...segments: string[]) => Answered;
