import type { PasteView } from "@/lib/web/view/paste-view";

export const holdsLog = ({ files }: PasteView): boolean => files.some(({ log }) => log);
