import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { editPartPath } from '~/features/memorials/edit-parts';
import { currentLanguage } from '~/lib/language/current-language';
import { languageNames, type Language } from '~/lib/language/languages';
import { useSite } from '~/ui/use-site';

/** Explains a print whose words are not in the language of the screen around it. */
export function OtherLanguageNote({
  memorialId,
  language,
}: {
  memorialId: string;
  language: Language;
}): ReactNode {
  const { languages } = useSite();
  if (language === currentLanguage() || languages.length < 2) return null;
  return (
    <p className="mt-1 text-sm text-soft">
      {t`This is printed in the page’s own language: ${{ language: languageNames[language] }}.`}{' '}
      <Link
        to={editPartPath(memorialId, 'settings')}
        className="link -my-3 inline-flex min-h-11 items-center"
      >
        {t({ message: 'Change it', context: 'the language' })}
      </Link>
    </p>
  );
}
