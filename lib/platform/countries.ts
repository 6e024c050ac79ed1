import { readFile } from "node:fs/promises";
import ipaddr from "ipaddr.js";
import { type CountryResponse, Reader } from "mmdb-lib";

export type CountryFinder = (address: string) => string | undefined;

/** MaxMind's and DB-IP's layout, or IPinfo's. */
type Place = CountryResponse & { country_code?: string };

function readerOf(database: Buffer): Reader<Place> {
  try {
    return new Reader<Place>(database);
  } catch (cause) {
    throw new Error("is not a whole, unpacked .mmdb file", { cause });
  }
}

export async function openCountries(file: string): Promise<CountryFinder> {
  const reader = readerOf(await readFile(file));
  return (address) => {
    try {
      const parsed = ipaddr.process(address);
      // The reader would take the start of an IPv6 address for an IPv4 one.
      if (parsed.kind() === "ipv6" && reader.metadata.ipVersion === 4) return undefined;
      const place = reader.get(parsed.toString());
      return place?.country?.iso_code ?? place?.country_code;
    } catch {
      // Neither a bad address nor a damaged record may fail a reader's request.
      return undefined;
    }
  };
}
