import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { inLanguage } from '~/lib/language/in-language.server';
import type { Config } from '../config.server';
import { writeDurably } from '../storage/write-durably.server';
import type { PlainMail, WordedMail } from './mail';
import { renderMail } from './render-mail.server';

export interface Mailer {
  /** The id becomes the Message-ID, so a mail program can tell a repeated delivery from a new one. */
  deliver(mail: WordedMail | PlainMail, id: string): Promise<void>;
}

export function createMailer(config: Config, baseUrl: string): Mailer {
  const from = senderOf(config, baseUrl);
  const render = (mail: WordedMail | PlainMail): PlainMail =>
    'text' in mail ? mail : inLanguage(mail.language, () => renderMail(mail, config.SITE_NAME));
  const compose = (mail: PlainMail, id: string): object => ({
    ...mail,
    headers: unfoldUnsubscribe(mail.headers),
    from,
    replyTo: config.CONTACT_EMAIL,
    // Nodemailer could parse a string as a list of recipients. An object is always one recipient.
    to: { name: '', address: mail.to },
    messageId: `<${id}@pawlight>`,
  });

  if (config.SMTP_URL) {
    const smtp = createTransport(config.SMTP_URL);
    return {
      async deliver(mail, id) {
        await smtp.sendMail(compose(render(mail), id));
      },
    };
  }

  const outbox = createTransport({ streamTransport: true, buffer: true });
  return {
    async deliver(mail, id) {
      const rendered = render(mail);
      const { message } = await outbox.sendMail(compose(rendered, id));
      const path = join(config.DATA_DIR, 'outbox', `${Date.now()}-${id}.eml`);
      await writeDurably(path, message);
      if (config.LOG_LEVEL !== 'silent') printLinks(rendered, path);
    },
  };
}

/** Nodemailer would move a long URL to a line of its own, and some DKIM signers then sign an empty header. */
function unfoldUnsubscribe(headers: PlainMail['headers']): object | undefined {
  const value = headers?.['List-Unsubscribe'];
  return value ? { ...headers, 'List-Unsubscribe': { prepared: true, value } } : headers;
}

/** A MAIL_FROM that includes a display name is used as it is. Otherwise the name is SITE_NAME. */
function senderOf(
  { MAIL_FROM, SITE_NAME }: Config,
  baseUrl: string,
): string | { name: string; address: string } {
  if (MAIL_FROM && /[<\s]/.test(MAIL_FROM)) return MAIL_FROM;
  const { hostname } = new URL(baseUrl);
  const address = MAIL_FROM ?? `pawlight@${/^[\d.[]/.test(hostname) ? 'localhost' : hostname}`;
  return { name: SITE_NAME, address };
}

function printLinks(mail: PlainMail, path: string): void {
  const links = mail.text.match(/^https?:\/\/\S+$/gm) ?? [];
  const lines = [`SMTP_URL is not set, so mail to ${mail.to} was saved as ${path}`, ...links];
  process.stdout.write(`${lines.join('\n  ')}\n`);
}
