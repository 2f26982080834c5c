import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { currentLanguage } from '~/lib/language/current-language';
import { languageNames } from '~/lib/language/languages';
import { Icon } from '~/ui/icon';
import { useSite } from '~/ui/use-site';
import { isConsolePath } from './console-boundary';

/** A plain form, because another language needs another document. */
export function LanguageSwitch(): ReactNode {
  const { languages } = useSite();
  const { pathname, search } = useLocation();
  const current = currentLanguage();
  if (languages.length < 2 || isConsolePath(pathname)) return null;

  const name = languageNames[current];
  return (
    <details className="group/language mt-3 max-w-sm text-sm">
      <summary
        role="button"
        aria-label={t`Language: ${name}`}
        className="inline-flex min-h-11 cursor-pointer list-none items-center gap-2 font-semibold hover:text-accent [&::-webkit-details-marker]:hidden"
      >
        <Icon name="globe" className="size-5" />
        {name}
        <Icon name="down" className="size-4 group-open/language:rotate-180" />
      </summary>
      <form method="post" action="/language" className="card mt-1 p-2">
        <input type="hidden" name="returnTo" value={pathname + search} />
        <ul className="grid grid-cols-2">
          {languages.map((language) => (
            <li key={language}>
              <button
                name="language"
                value={language}
                lang={language}
                translate="no"
                aria-current={language === current}
                className="min-h-11 w-full rounded-xl px-3 text-start hover:bg-tint aria-[current=true]:bg-tint aria-[current=true]:font-semibold"
              >
                {languageNames[language]}
              </button>
            </li>
          ))}
        </ul>
        <p className="mt-2 border-t border-line px-3 pt-3 text-soft">
          {t`The translations are made by an AI model, and native speakers have not checked them yet.`}
        </p>
        <Link to="/help/languages" className="link mx-3 inline-flex min-h-11 items-center">
          {t`How to correct a translation`}
        </Link>
      </form>
    </details>
  );
}
