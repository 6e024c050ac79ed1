import { apiMember } from "./support/api-member";
import { expect, test } from "./support/test";

const python = "import sys\n\ndef main():\n    print(sys.argv)\n";

test("3 MB of prose on automatic is stored as plain text", async ({ site, guest }) => {
  const member = await apiMember(site, "paid");
  const prose = "Let us select a class from the list, and import it if we must.\n".repeat(50_000);

  const paste = await member.create({ content: prose });

  expect((await guest.details(paste)).json.files).toMatchObject([
    { language: "text", size: prose.length },
  ]);
});

test("the author's choice comes first, then the name, then the text", async ({ guest }) => {
  const paste = await guest.create({
    files: [
      { name: "chosen.rb", content: python, language: "go" },
      { name: "named.rb", content: python },
      { name: "detected", content: python },
    ],
  });

  expect((await guest.details(paste)).json.files).toMatchObject([
    { language: "go" },
    { language: "ruby" },
    { language: "python" },
  ]);
});
