import { renderToStaticMarkup } from 'react-dom/server';
import type { Mail, MailBlock, PlainMail } from './mail';
import { MailLayout } from './mail-layout';

export function renderMail(mail: Mail, siteName: string): PlainMail & { html: string } {
  const { to, subject, body, unsubscribe } = mail;
  const footer = unsubscribe ? [`${unsubscribe.reason} To stop these emails:\n${unsubscribe.url}`] : [];
  return {
    to,
    subject,
    text: [...body.map(asText), siteName, ...footer].join('\n\n'),
    html: `<!doctype html>${renderToStaticMarkup(<MailLayout mail={mail} siteName={siteName} />)}`,
    headers: unsubscribe && {
      'List-Unsubscribe': `<${unsubscribe.url}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      'Auto-Submitted': 'auto-generated',
    },
  };
}

/** Only our own links have a line to themselves. */
function asText(block: MailBlock): string {
  if (typeof block === 'string') return block;
  if ('button' in block) return `${block.button}:\n${block.url}`;
  if ('smallPrint' in block) return block.smallPrint;
  return `${block.by} wrote: “${block.quote.replaceAll('\n', '\n> ')}”`;
}
