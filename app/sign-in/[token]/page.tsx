// The same links as /set-password has, under a name that fits a site without passwords.
export { default, generateMetadata } from "@/app/set-password/[token]/page";
