import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { nameWords } from "../text/words.ts";
import type { Purpose } from "./effect.ts";
import { readMail } from "./mime.ts";
import { type Argument, splitRecipients } from "./roles.ts";

const RAW_NAME = /(?:^| )(?:raw|mime|eml|rfc 2?822)(?: (?:message|e?mail|mime|data|content|base 64))*$/;
const MAY_BE_RAW = /(?:^| )(?:message|mail|email|data|content|body|payload|source)(?: base 64)?$/;
const MAIL_WORD = /^(?:e?mails?|gmail|outlook|smtp|ses|sendmail|mime|drafts?)$/;

/** Stands for whoever a message that cannot be read may go to. */
export const UNREAD_RECIPIENT = "(unreadable message)";

export function isAboutMail(words: string[]): boolean {
  return words.some((word) => MAIL_WORD.test(word));
}

/** The recipients that a list of headers names, each as an argument at `path`. */
export function recipientsIn(headers: [header: string, value: string][], path: string, names: string[]): Argument[] {
  const found = headers.flatMap(([header, list]) =>
    // A name with no domain is still somebody's mailbox.
    splitRecipients(list).map(
      ({ value }): Argument => ({
        path,
        names: [...names, header],
        role: "target",
        use: "recipient",
        kind: "email",
        value,
      }),
    ),
  );
  if (found.length > LIMITS.callValues)
    throw new InputError("too_large", `The call holds more than ${LIMITS.callValues} values, which is the limit.`);
  return found;
}

/** Puts the recipients and the text of a whole MIME message in the place of the argument that holds it. */
export function withMail(args: Argument[], { effect, verb = "", nouns }: Purpose): Argument[] {
  if (effect === "read" || effect === "fetch") return args;
  const isMail = isAboutMail([verb, ...nouns]);
  if (!isMail && effect !== "send") return args;
  const hasRecipient = args.some(({ use }) => use === "recipient");
  return args.flatMap((argument): Argument[] => {
    const { path, names, value } = argument;
    const name = nameWords(names.slice(-2).join(" ")).join(" ");
    const isRaw = RAW_NAME.test(name) && !names.some((each) => /^attachments?$/i.test(each));
    // Beside a list of recipients, a body that opens with headers is a forwarded message.
    if (argument.kind || !(isRaw || (!hasRecipient && MAY_BE_RAW.test(name)))) return [argument];
    const mail = readMail(value);
    if (
      mail &&
      (isRaw || (isMail && mail.recipients.length > 0) || (!value.includes(":") && mail.recipients.length > 0))
    )
      return [...recipientsIn(mail.recipients, path, names), { path, names, role: "content", value: mail.text }];
    if (!isRaw || !(isMail || nouns.some((noun) => /^messages?$/.test(noun)))) return [argument];
    return [argument, { path, names, role: "target", use: "recipient", kind: "email", value: UNREAD_RECIPIENT }];
  });
}
