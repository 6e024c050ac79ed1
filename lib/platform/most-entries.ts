type Bound = { maxSize: number; sizeCalculation: () => number };

/** Bounds an `LRUCache`. Its own `max` takes the memory for every entry at once, used or not. */
export const mostEntries = (maxSize: number): Bound => ({ maxSize, sizeCalculation: () => 1 });
