export const teamPath = (slug: string): string => `/teams/${slug}`;

export const newTeamPastePath = (slug: string): string => `/?team=${slug}`;
