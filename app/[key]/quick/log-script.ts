import { LogReader } from "@/components/reader/log/log-reader";
import { hydrate } from "./hydrate";

hydrate(LogReader);
