import { totalmem } from "node:os";

/** Of the machine, or of the container if that has less. */
export const memoryBytes = (): number =>
  Math.min(totalmem(), process.constrainedMemory() || Infinity);

export const isSmallMachine = (): boolean => memoryBytes() < 2 ** 30;
