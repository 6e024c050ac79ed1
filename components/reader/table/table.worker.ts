import { answerJobs } from "@/components/workers/answer-jobs";
import { arrange, type Arrangement, type Wishes } from "./arrange";
import { readTable } from "./read-table";
import type { Table } from "./table";

export type TableModel = { table: Table; first: Arrangement };

type Job = { text: string } | { table: Table; wishes: Wishes };

answerJobs<Job, TableModel | Arrangement>((job) => {
  if ("table" in job) return arrange(job.table, job.wishes);
  const table = readTable(job.text);
  if (typeof table === "string") return table;
  return { table, first: arrange(table, { hasHeader: table.hasHeader, filter: "" }) };
});
