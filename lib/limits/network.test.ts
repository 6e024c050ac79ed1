import { expect, test } from "vitest";
import { networkOf } from "./network";

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
  ["2001:DB8:1:2::9", "2001:db8:1:2::/64"],
  ["not an address", "unknown"],
])("%s counts as %s", (address, network) => expect(networkOf(address)).toBe(network));
