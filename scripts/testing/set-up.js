// Installs the programs of every suite at one go, while npm installs and the site builds.
import { NEEDS } from "./needs.js";
import { ensureInstalled } from "./programs.js";
import { ensureBuilt } from "./run.js";

const building = ensureBuilt();
ensureInstalled([...new Set(Object.values(NEEDS).flat())]);
await building;
