import { t } from '@lingui/core/macro';
import { renderToStaticMarkup } from 'react-dom/server';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import type { Mail, MailBlock, PlainMail } from './mail';
import { MailLayout } from './mail-layout';

export function renderMail(mail: Mail, siteName: string): PlainMail & { html: string } {
  const { to, subject, unsubscribe } = mail;
  const body = mail.body.map(withReadableQuote);
  const footer = unsubscribe ? [`${unsubscribe.reason} ${t`To stop these emails:`}\n${unsubscribe.url}`] : [];
  return {
    to,
    subject,
    text: [...body.map(asText), siteName, ...footer].join('\n\n'),
    html: `<!doctype html>${renderToStaticMarkup(<MailLayout mail={{ ...mail, body }} siteName={siteName} />)}`,
    headers: unsubscribe && {
      'List-Unsubscribe': `<${unsubscribe.url}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      'Auto-Submitted': 'auto-generated',
    },
  };
}

function withReadableQuote(block: MailBlock): MailBlock {
  return typeof block === 'object' && 'quote' in block
    ? { ...block, quote: replacePastedCharacters(block.quote) }
    : block;
}

/** Only our own links have a line to themselves. */
function asText(block: MailBlock): string {
  if (typeof block === 'string') return block;
  if ('button' in block) return `${block.button}:\n${block.url}`;
  if ('smallPrint' in block) return block.smallPrint;
  const quote = block.quote.replaceAll('\n', '\n> ');
  return t`${{ personName: block.by }} wrote: “${quote}”`;
}
