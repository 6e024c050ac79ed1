/** An account and what may be its password, found at `offset`. */
export type Login = { account: string; password: string; offset: number };

export const ACCOUNT_LABEL = String.raw`(?:user[ _-]?)?(?:e-?mail(?:[ _-]?address)?|login)|user(?:[ _-]?name)?|mail|account|usuario|utilisateur|benutzer(?:name)?|логин`;
export const PASSWORD_LABEL = String.raw`(?:(?:user|hashed|encrypted|plain)[ _-]?)?(?:pass(?:word|wd|wort|e)?|pwd?|senha|contrase[nñ]a|пароль)(?:[ _-]?(?:hash|digest))?`;
