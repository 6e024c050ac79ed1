export { default, generateMetadata } from "@/app/[key]/page";
