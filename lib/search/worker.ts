// The searching thread. `npm run generate` bundles it into lib/generated/search-worker.js.
import { answerTasks } from "@/lib/platform/answer-tasks";
import { type Excerpt, excerptOf, type ExcerptText } from "@/lib/text/excerpts/excerpt";
import {
  failuresOfFiles,
  type FileFailure,
  type NamedText,
} from "@/lib/text/excerpts/failure-passages";
import { type Overview, overviewOf } from "@/lib/text/logs/overview";
import { findTerms, type Hit } from "@/lib/text/search/find";
import type { Searchable } from "@/lib/text/search/passages";
import { filterOf } from "./filter";

export type Task =
  | { name: "find"; paste: Searchable; terms: string[] }
  | { name: "filter"; paste: Searchable; key: Uint8Array }
  | { name: "excerpt"; paste: { files: NamedText[] }; excerpt: Excerpt; mostBytes: number }
  | { name: "failures"; paste: { files: NamedText[] } }
  | { name: "overview"; paste: { files: NamedText[] } };

export type Results = {
  find: Hit | undefined;
  filter: Uint8Array;
  excerpt: ExcerptText | undefined;
  failures: FileFailure[];
  overview: Overview;
};

function perform(task: Task): Results[keyof Results] {
  switch (task.name) {
    case "find":
      return findTerms(task.paste, task.terms);
    case "filter":
      return filterOf(task.paste, task.key);
    case "excerpt":
      return excerptOf(task.paste.files, task.excerpt, task.mostBytes);
    case "failures":
      return failuresOfFiles(task.paste.files);
    case "overview":
      return overviewOf(task.paste.files);
  }
}

answerTasks(perform);
