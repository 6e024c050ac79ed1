/** Four modules are the quiet zone that the standard asks for. */
export const QR_OPTIONS = { ecc: "M", border: 4 } as const;
