import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { isLanguage, languageNames } from '~/lib/language/languages';
import { Alert } from '~/ui/alert';
import { Facts } from '~/ui/facts';
import type { PageFormFailure } from './page-form-values';

export function Conflicts({
  conflicts,
}: {
  conflicts: NonNullable<PageFormFailure['conflicts']>;
}): ReactNode {
  const { petName, petType, passingDate, birthDate, language, note, photo } = conflicts;
  const orRemoved = (theirs: string | undefined): string | undefined => (theirs === '' ? t`Removed` : theirs);
  return (
    <Alert title={t`A colleague has changed this too`} scrollFor={conflicts}>
      <p className="mb-2">{t`Yours is not saved yet. Save again to use yours in place of theirs:`}</p>
      <Facts
        facts={{
          [t`Name`]: petName,
          [t`Kind of pet`]: orRemoved(petType),
          [t`Date of passing`]: orRemoved(passingDate),
          [t`Date of birth`]: orRemoved(birthDate),
          [t`Language of the card`]: isLanguage(language) ? languageNames[language] : undefined,
          [t`Note`]: orRemoved(note),
          [t`Photo`]: orRemoved(photo && t`A different photo`),
        }}
      />
    </Alert>
  );
}
