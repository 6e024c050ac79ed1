import Bowser from "bowser";
import type { Browser } from "@/lib/accounts/sessions";
import { guestActorOf } from "@/lib/http/caller";
import type { HeaderSource } from "@/lib/http/client";

export function browserOf(headers: HeaderSource): Browser {
  const { browser, os } = Bowser.parse(headers.get("user-agent")?.slice(0, 256) || "unknown");
  const name = browser.name?.slice(0, 40) || "A browser";
  return {
    network: guestActorOf(headers).network,
    device: os.name ? `${name} on ${os.name}` : name,
  };
}
