import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatTime } from '~/lib/dates/format-day';
import { Field } from '~/ui/field';

/** The sign in these names is the reverse of the usual one. They run from Samoa to Kiribati. */
const zones = Array.from({ length: 26 }, (_, index) => `Etc/GMT${index > 11 ? '' : '+'}${11 - index}`);

/** A browser without scripts does not give its time zone, so its owner can say what time it is. */
export function ZoneChoice({ now }: { now: string }): ReactNode {
  // A browser with scripts never reads what is in here, so it is spared the formatting.
  const options = import.meta.env.SSR ? zones : [];
  const timeIn = (timeZone: string): string => formatTime(now, { timeZone, weekday: 'long' });
  return (
    <noscript>
      <details>
        <summary className="link-faint">{t`Is it another day where you are?`}</summary>
        <Field
          label={t`The time where you are`}
          hint={t`Choose the nearest. It is kept with your next save.`}
        >
          {(control) => (
            <select {...control} name="chosenZone" className="input">
              <option value="">{t`Choose a time`}</option>
              {options.map((zone) => (
                <option key={zone} value={zone}>
                  {timeIn(zone)}
                </option>
              ))}
            </select>
          )}
        </Field>
      </details>
    </noscript>
  );
}
