export const casePath = (key: string): string => `/admin/case?link=${key}`;
