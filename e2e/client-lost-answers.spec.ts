import { apiMember } from "./support/api-member";
import { expectFailure, test } from "./support/client";
import { newAlias, TARGET } from "./support/linker";
import { lossyProxy } from "./support/lossy-proxy";
import { expect } from "./support/test";
import { keyOf } from "./support/visitor";

test("a create whose answer is lost is sent again, and made once", async ({
  shell,
  site,
  address,
}) => {
  const [network, member] = [await lossyProxy(site, address), await apiMember(site)];
  Object.assign(shell.env, { OFFCUT_URL: network.url, OFFCUT_TOKEN: member.token });
  try {
    network.next("cut", "hold");
    const link = await shell.output("OFFCUT_TIMEOUT=2 offcut", "text");
    expect(await member.keys()).toEqual([keyOf(link)]);

    network.next("cut");
    const alias = newAlias();
    expect(await shell.output(`offcut shorten '${TARGET}' --alias ${alias}`)).toContain(alias);

    network.next("cut", "cut", "cut");
    expectFailure(await shell.run("offcut", "text"), 3, /may have been saved.*is kept in/);
    expect(await member.keys()).toHaveLength(2);
  } finally {
    network.close();
  }
});

test("a field that the API refuses is named in words", async ({ shell, site }) => {
  shell.env.OFFCUT_TOKEN = (await apiMember(site)).token;
  expectFailure(await shell.run(`offcut shorten '${TARGET}' --alias a`), 2, "The alias must be");
});
