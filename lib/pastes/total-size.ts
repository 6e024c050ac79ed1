export const totalSize = (files: { size: number }[]): number =>
  files.reduce((sum, { size }) => sum + size, 0);
