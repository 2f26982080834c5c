import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { formatLongDate } from '~/lib/dates/partial-date';
import { currentLanguage } from '~/lib/language/current-language';
import { directionOf } from '~/lib/language/languages';
import type { ExportedLetter } from './letters-format';
import styles from './letters-page.css?raw';

/** React escapes `<` in text, so no letter can hold this. */
const slot = '<!--letters-->';

/** letters.html. It needs nothing outside its own folder, which may be moved away from the rest of the copy. */
export function lettersPageAround<Piece>(articles: Piece[]): (string | Piece)[] {
  const [before = '', after = ''] = renderToStaticMarkup(<LettersPage />).split(slot);
  return [`<!doctype html>${before}`, ...articles, after];
}

export function lettersHtml(letters: ExportedLetter[]): string {
  return letters.map((letter) => renderToStaticMarkup(<LetterArticle {...letter} />)).join('\n');
}

function LettersPage(): ReactNode {
  return (
    <html lang={currentLanguage()} dir={directionOf(currentLanguage())}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{t`Your letters`}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <header>
          <h1>{t`Your letters`}</h1>
          <p>
            {t`Anyone who has this folder can read them. Before you give this copy to someone, take out the folder named private-letters. The rest works without it.`}
          </p>
        </header>
        <main dangerouslySetInnerHTML={{ __html: slot }} />
      </body>
    </html>
  );
}

function LetterArticle({ petName, writtenOn, text, draft, photo }: ExportedLetter): ReactNode {
  return (
    <article>
      <time dateTime={writtenOn}>{formatLongDate(writtenOn)}</time>
      <h2>
        <Trans comment="The heading of a letter">
          To <bdi>{petName}</bdi>
        </Trans>
      </h2>
      {photo && (
        <img
          src={photo.path}
          width={photo.width}
          height={photo.height}
          loading="lazy"
          alt={t`What you put with this letter`}
        />
      )}
      <p className="letter">{text}</p>
      {draft && <p className="note">{t`This letter is not finished yet.`}</p>}
    </article>
  );
}
