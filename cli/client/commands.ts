import type { Command, Option } from "commander";
import { SCOPES } from "@/lib/accounts/scopes";
import { ALL_OPTIONS, isList, type OptionName } from "@/lib/pastes/options";
import { version } from "@/package.json";
import type { EditOptions } from "./edit";
import { Failure } from "./failure";
import type { GetOptions } from "./get";
import type { ListOptions } from "./list";
import type { LoginOptions } from "./login";
import type { PasteOptions } from "./new-paste";
import { report } from "./output";
import type { SendOptions } from "./send";
import { DEFAULT_ORIGIN } from "./servers";
import type { ShortenOptions } from "./shorten";

const USAGE_PREFIX = "error: ";

const SETTINGS_HELP = `
Environment:
  OFFCUT_URL       the server; by default that of the last login, or else
                   ${DEFAULT_ORIGIN}
  OFFCUT_TOKEN     an API token for OFFCUT_URL
  OFFCUT_PASSWORD  what a script answers when a password is asked for
  HTTPS_PROXY, HTTP_PROXY, NO_PROXY
                   a proxy, and the hosts to reach without it`;

const EXCERPT_FLAGS = {
  "--errors": "only the passages that say why a log failed",
  "--lines <range>": "only these lines, such as 10-20",
  "--tail <count>": "only so many lines from the end",
  "--grep <text>": "only the lines that hold this text, in any case",
  "--context <count>": "with --grep, so many lines around each",
};

const LIST_FILTERS = {
  "--team <slug>": "list the pastes of this team instead",
  "--tag <tag>": "only pastes with this tag",
  "--language <name>": "only those with a file in this language",
  "--visibility <who>": "public, unlisted, private, members or team",
  "--protection <kind>": "password, burn or encrypted",
  "--pinned": "only those that are pinned",
  "--sort <order>": "newest (the default), oldest, largest or visits",
};

/** A command line that commander could not make sense of. */
export class UsageFailure extends Failure {
  constructor(
    readonly command: Command,
    message: string,
  ) {
    super("input", message);
  }
}

const joinParts = (part: string, earlier?: string): string =>
  earlier ? `${earlier},${part}` : part;

const redactOption = (command: Command): Option =>
  command.createOption("--redact", "put [REDACTED] in place of any secret").conflicts("force");

function tailCountOf(command: Command, text: string): number {
  if (/^0*[1-9]\d*$/.test(text)) return Number(text);
  throw new UsageFailure(command, "--tail takes a number of lines, such as 200.");
}

/** A filter that was dropped would list too much, perhaps for `rm`. */
function addFilter(command: Command, flags: string, help: string): void {
  const option = command.createOption(flags, help).conflicts("links");
  if (option.required) {
    option.argParser((value: string, earlier?: string) => {
      if (value.trim() && earlier === undefined) return value;
      throw new UsageFailure(command, `Give ${option.long} once, with a value that is not empty.`);
    });
  }
  command.addOption(option);
}

/** Exits, since after Ctrl+C a request or a prompt may still be waiting. */
const fail = async (error: unknown): Promise<never> => process.exit(await report(error));

export async function failUsage(failure: UsageFailure): Promise<never> {
  const { parent, args } = failure.command;
  if (parent) return fail(failure);
  const { withUnreadKept } = await import("./paste");
  return fail(await withUnreadKept(args, failure).catch(() => failure));
}

/** Has commander throw its complaints, so that they end like every other failure. */
const throwingUsage = (command: Command): Command =>
  command
    .configureOutput({
      outputError: (text, write) => (text.startsWith(USAGE_PREFIX) ? undefined : write(text)),
    })
    .exitOverride(({ message }) => {
      if (!message.startsWith(USAGE_PREFIX)) return;
      // Commander would quote the password.
      const complaint = message.includes("'--password=")
        ? "--password takes no value. It asks for one; a script sets OFFCUT_PASSWORD."
        : message.slice(USAGE_PREFIX.length);
      throw new UsageFailure(command, complaint);
    });

/** Declares the client's commands. The code that does the work is loaded only to do it. */
export function addClientCommands(program: Command): void {
  const add = (usage: string, description: string): Command =>
    throwingUsage(program.command(usage).description(description));

  const get = add(
    "get <link> [file]",
    "print a paste, one of its files, or where a short link leads",
  );
  for (const [flags, help] of Object.entries(EXCERPT_FLAGS))
    get.addOption(get.createOption(flags, help).conflicts(["qr", "follow"]));
  get
    .addOption(get.createOption("--follow", "print a live paste as it grows").conflicts("qr"))
    .option("--charset <label>", "how a terminal is shown the files that are not UTF-8")
    .option("--qr", "draw the link itself as a QR code instead")
    .action(async (link: string, file: string | undefined, { qr, charset, ...flags }: GetOptions) =>
      qr
        ? (await import("./qr-code")).drawQrCode(link).catch(fail)
        : (await import("./get")).get(link, file, charset, flags).catch(fail),
    );
  add("shorten <url>", "make a short link, or change where one leads")
    .option("--alias <name>", "3 to 64 letters, digits, - or _ (default: a random code)")
    .option("--ttl <time>", "seconds, 10m, 1h, 7d or never (default: never, or unchanged)")
    .option("--change <link>", "make this short link lead there")
    .option("--json", "print the link's details")
    .action(async (url: string, options: ShortenOptions) =>
      (await import("./shorten")).shorten(url, options).catch(fail),
    );
  add("rm <links...>", "delete pastes or short links").action(async (links: string[]) =>
    (await import("./remove")).remove(links).catch(fail),
  );
  const ls = add("ls [words...]", 'list your pastes, or search them for words or "a phrase"');
  for (const [flags, help] of Object.entries(LIST_FILTERS)) addFilter(ls, flags, help);
  ls.option("--links", "list your short links instead")
    .option("--json", "print each one's details, one JSON object a line")
    .action(async (words: string[], options: ListOptions) =>
      (await import("./list")).list(words, options).catch(fail),
    );
  add("edit <link>", "change one of your pastes in $VISUAL or $EDITOR, or its settings")
    .option("--title <title>", "give it this title, and open no editor")
    .option("--ttl <time>", "expiry, from now: seconds, 10m, 1h, 7d or never")
    .option("--signed", "show readers your chosen name")
    .option("--no-signed", "take your name off it")
    .option("--visibility <who>", "public, unlisted, private or members")
    .option("--team <slug>", "share it with one of your teams, who can edit it too")
    .option("--tags <tags>", "replace its tags", joinParts)
    .option("--add-tags <tags>", "add these to its tags", joinParts)
    .option("--remove-tags <tags>", "take these from its tags", joinParts)
    .option("--pin", "keep it at the top of My pastes")
    .addOption(program.createOption("--unpin", "take its pin away").conflicts("pin"))
    .option("--charset <label>", "correct the charset of its files that are not UTF-8")
    .option("--force", "save it even if it seems to hold a secret, or to have been misread")
    .addOption(redactOption(program))
    .action(async (link: string, options: EditOptions) =>
      (await import("./edit")).edit(link, options).catch(fail),
    );
  add("login [url]", "log in through the browser, or with an API token on standard input")
    .addOption(
      program
        .createOption("--scope <scope>", "what the login may do (default: all)")
        .choices(SCOPES),
    )
    .addOption(
      program.createOption("--with-token", "ask for an API token instead").conflicts("scope"),
    )
    .action(async (url: string | undefined, options: LoginOptions) =>
      (await import("./login")).login(url, options).catch(fail),
    );
  add("logout [url]", "forget the saved token, and revoke it if the browser granted it").action(
    async (url?: string) => (await import("./login")).logout(url).catch(fail),
  );
}

/** The `refused` options are known only to be refused in plain words, so the help leaves them out. */
function addPasteOptions(command: Command, refused: OptionName[] = []): Command {
  for (const { name, takes, help, byDefault } of ALL_OPTIONS) {
    const option = command.createOption(takes ? `--${name} ${takes}` : `--${name}`, help);
    if (isList(name)) option.argParser(joinParts);
    // Of a switch that is on by default, only the --no- form does anything.
    command.addOption(option.hideHelp(refused.includes(name) || byDefault === true));
  }
  return command
    .option("--no-signed", "keep your name off it")
    .option("--name <name>", "a file name for piped text or output, such as build.log")
    .option("--language <name>", "such as python (default: detected)")
    .option("--charset <label>", "such as shift_jis (default: detected)")
    .option("--json", "print the key, links, expiry and delete token")
    .option("--copy", "put the link on the clipboard too")
    .addOption(redactOption(command))
    .option("--force", "send it even if it seems to hold a secret");
}

/** Makes pasting what `offcut` itself does. Call it last: later commands would inherit its settings. */
export function addPasteAction(program: Command): void {
  throwingUsage(program)
    .name("offcut")
    .description("Paste text, get a link.")
    .version(version, "-V, --version", "print the version")
    .usage("[options] [files...]\n       offcut <command>")
    .argument("[files...]", "files or folders; without any, or for -, standard input");
  addPasteOptions(program)
    .option("--encrypt", "encrypt it here, with a key that only the link holds")
    .option("--live", "give the link at once, and send standard input as it comes")
    .addOption(
      program
        .createOption("--tail <count>", "send only so many lines from the end")
        .argParser((text) => tailCountOf(program, text))
        .conflicts(["live", "trim"]),
    )
    .option("--trim", "if it is too large, send its start and its end")
    .enablePositionalOptions()
    .helpCommand(true)
    .addHelpText("after", SETTINGS_HELP)
    .hook("preSubcommand", (_, command) => {
      const [option] = Object.keys(program.opts());
      const name = command.name();
      if (option) {
        throw new UsageFailure(
          program,
          `--${option} cannot come before the command ${name}. A file of that name is ./${name}`,
        );
      }
    })
    .action(async (files: string[], options: SendOptions & { live?: true }) => {
      if (options.live)
        process.exit(
          await (await import("./live/paste-live")).pasteLive(files, options).catch(fail),
        );
      if (files.length === 0 && process.stdin.isTTY) program.help();
      await (await import("./paste")).paste(files, options).catch(fail);
    });
  addPasteOptions(throwingUsage(program.command("run <command...>")), ["burn", "views"])
    .description("run a command, and let others watch its output")
    .usage("[options] -- COMMAND…")
    // Known here only to be refused in plain words.
    .addOption(program.createOption("--encrypt").hideHelp())
    .passThroughOptions()
    .action(async (words: string[], options: PasteOptions) =>
      process.exit(await (await import("./live/run")).run(words, options).catch(fail)),
    );
}
