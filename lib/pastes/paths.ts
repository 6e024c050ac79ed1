export const pagePath = (key: string): string => `/${key}`;

export const rawPath = (key: string, fileName?: string | null): string =>
  fileName ? `/raw/${key}/${encodeURIComponent(fileName)}` : `/raw/${key}`;

export const downloadPath = (key: string): string => `/dl/${key}`;

export const embedPath = (key: string): string => `/embed/${key}`;
