import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { currentLanguage } from '~/lib/language/current-language';
import { directionOf } from '~/lib/language/languages';
import { outageTitle } from '~/lib/notice';
import type { CapturedForm } from './capture-form';

/** The free-text fields, which the page shows. The others hold ids and choices, and are only resubmitted. */
const freeTextField =
  /^(petName|name|contact|tribute|story|text|caption|words|milestoneTitle|(favorite|answer)\..+)$/;

// eslint-disable-next-line lingui/no-unlocalized-strings -- CSS
const styles = `
  body { margin: 0; background: #faf6f0; color: #332d3b; font: 1.125rem/1.6 system-ui, sans-serif }
  main { max-width: 36rem; margin: auto; padding: 3.5rem 1.25rem }
  img { display: block; margin-bottom: 1.5rem }
  h1 { margin: 0; font: 500 2rem/1.2 Georgia, serif }
  blockquote { margin: 1rem 0; padding: 1rem 1.25rem; border: 1px solid #e2d9cc; border-radius: 1rem;
    background: #fff; font-family: Georgia, serif; white-space: pre-wrap; overflow-wrap: anywhere }
  a, button { display: inline-block; margin-top: .5rem; padding: .7rem 1.75rem; border: 0; border-radius: 2rem;
    background: #5d4b86; color: #fff; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer }
`;

/** A self-contained page, because the site's normal pages need the database. */
export function outagePage(message: string, sent: CapturedForm | undefined): string {
  return `<!doctype html>${renderToStaticMarkup(
    <html lang={currentLanguage()} dir={directionOf(currentLanguage())}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{outageTitle()}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <main>
          <img src="/favicon.svg" alt="" width={56} height={56} />
          <h1>{outageTitle()}</h1>
          <p>{message}</p>
          {sent ? <SendAgain {...sent} /> : <a href="">{t`Try again`}</a>}
        </main>
      </body>
    </html>,
  )}`;
}

function SendAgain({ fields, hadFiles }: CapturedForm): ReactNode {
  // A password is never written into a page.
  if (fields.length === 0 || fields.some(([name]) => /password/i.test(name)))
    return <p>{t`Please use your browser’s Back button, and send the form again.`}</p>;
  const typedFields = fields.filter(([name, value]) => freeTextField.test(name) && value.trim());
  return (
    <form method="post">
      {typedFields.length > 0 && (
        <p>{t`Your words may not be saved yet, so we have kept them on this page.`}</p>
      )}
      {typedFields.map(([, value], index) => (
        <blockquote key={index} dir="auto">
          {value}
        </blockquote>
      ))}
      {hadFiles && (
        <p>{t`We could not keep your photos. To send them too, please go back and choose them again.`}</p>
      )}
      {fields.map(([name, value], index) => (
        <input key={index} type="hidden" name={name} value={value} />
      ))}
      <button>{t`Send again`}</button>
    </form>
  );
}
