import { ph, plural, t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatLongDate } from '~/lib/dates/partial-date';
import { countCharacters } from '~/lib/text';
import { FieldError } from '~/ui/field';
import { useLocalDay } from '~/ui/local-date';
import { HydrationSafeTextArea } from '~/ui/text-area';
import { maxLetterLength } from '../letter';
import { letterSaveFields, type LetterSave } from '../saving/letter-save';
import { letterFieldId } from '../saving/use-letter-saver';
import { formatNumber } from '~/lib/language/current-language';

interface Props {
  letter: LetterSave;
  placeholder?: string;
  isEmptyRefused: boolean;
  readOnly?: boolean;
  onChange?: (text: string) => void;
}

/** The count is shown only this close to the limit, so that it never reads as a goal. */
const countedFrom = maxLetterLength * 0.9;

/** The date and the ruled lines of a sheet. */
export function LetterField({ letter, placeholder, isEmptyRefused, readOnly, onChange }: Props): ReactNode {
  const today = useLocalDay();
  const day = (letter.text && letter.writtenOn) || today;
  const count = letter.text.length > countedFrom ? countCharacters(letter.text) : 0;
  const words = onChange ? { value: letter.text } : { defaultValue: letter.text };
  return (
    <div>
      {Object.entries(letterSaveFields(letter)).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <div className="mb-4 flex items-baseline justify-between gap-4 text-soft">
        <label htmlFor={letterFieldId} className="text-sm font-semibold">
          {t`Your letter`}
        </label>
        <span key={day} className="font-serif italic">
          {day ? formatLongDate(day) : t`Today`}
        </span>
      </div>
      <div className="letter-lines" data-words={letter.text}>
        <HydrationSafeTextArea
          {...words}
          {...{ placeholder, readOnly }}
          id={letterFieldId}
          name="text"
          rows={9}
          autoComplete="off"
          aria-describedby="letter-notes"
          aria-invalid={isEmptyRefused || count > maxLetterLength}
          className="letter-words"
          onChange={({ target }) => onChange?.(target.value)}
        />
      </div>
      <div id="letter-notes">
        {isEmptyRefused && (
          <FieldError>{t`Please write a few words. An empty letter is not saved.`}</FieldError>
        )}
        {count > countedFrom && (
          <p
            translate="no"
            className={clsx(
              'mt-3 text-end text-sm tabular-nums',
              count > maxLetterLength ? 'font-semibold text-danger' : 'text-soft',
            )}
          >
            {plural(maxLetterLength, { other: `${ph({ count: formatNumber(count) })} of # characters` })}
          </p>
        )}
      </div>
    </div>
  );
}
