"use client";

import type { ReactNode } from "react";
import { holdsLog } from "./holds-log";
import { LogReader } from "./log/log-reader";
import { Reader, type ReaderProps } from "./reader";

/** For a page that cannot wait for more script once it has its text, which may be the only copy. */
export const AnyReader = (props: ReaderProps): ReactNode =>
  holdsLog(props.paste) ? <LogReader {...props} /> : <Reader {...props} />;
