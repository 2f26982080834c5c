import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { LanguageField } from '~/ui/language-field';
import { HelpLink } from '~/ui/help-link';
import type { Edit } from './use-edit';

export function PageLanguageField({ edit: { form, languages } }: { edit: Edit }): ReactNode {
  if (languages.length < 2) return null;
  return (
    <div>
      <LanguageField
        label={t`Language of keepsakes`}
        hint={t`For prints, the film and link previews. Visitors see the page itself in their own language.`}
        offered={languages}
        value={form.fields.language}
        onChange={(language) => form.change({ language })}
      />
      <HelpLink topic="languages">{t`More about languages`}</HelpLink>
    </div>
  );
}
