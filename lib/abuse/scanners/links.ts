/** A web address as it stands in running text, without the punctuation after it. */
export const LINK = /\bhttps?:\/\/[^\s<>"'`\\|]{0,2000}[^\s<>"'`\\|.,;:!?)\]}*]/gi;
