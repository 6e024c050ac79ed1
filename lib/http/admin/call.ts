import type { Refusal } from "@/lib/http/problems";

/** A request from an admin, and who they are, for the audit log. */
export type Call = { request: Request; by: string };

export type Answered = Promise<Response | Refusal>;

export type Answer = (call: Call, ...segments: string[]) => Answered;
