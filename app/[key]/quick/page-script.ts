import { Reader } from "@/components/reader/reader";
import { hydrate } from "./hydrate";

hydrate(Reader);
