import type { ReactNode } from 'react';
import { allLanguages, languageNames, type Language } from '~/lib/language/languages';
import { Field, type FieldProps } from './field';

interface Props extends FieldProps {
  offered: readonly Language[];
  value: string;
  onChange: (language: string) => void;
}

/** Shows nothing where there is no choice to make. */
export function LanguageField({ offered, value, onChange, ...field }: Props): ReactNode {
  if (offered.length < 2) return null;
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          name="language"
          value={value}
          onChange={({ target }) => onChange(target.value)}
          className="input"
        >
          {allLanguages
            .filter((language) => offered.includes(language))
            .map((language) => (
              <option key={language} value={language} lang={language}>
                {languageNames[language]}
              </option>
            ))}
        </select>
      )}
    </Field>
  );
}
