import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { href } from 'react-router';
import { startOfWeek } from '~/features/journal/good-days/calendar-dates';
import type { GoodDaysView } from '~/features/journal/good-days/good-days-view';
import type { Phase } from '~/features/memorials/memorial';
import { usualPaper } from '~/lib/language/usual-paper';
import { Field } from '~/ui/field';
import { KeepsakeSection } from '../../keepsake-section';
import { PaperOptions } from '../paper-options';
import { DownloadButtons } from '../pdf/download-buttons';
import { describePeriod } from './printed-period';

function titles(): Record<Phase, string> {
  return { living: t`Print for the vet`, memorial: t`Print these days` };
}

export function PrintDaysSection({ view, until }: { view: GoodDaysView; until: string }): ReactNode {
  const [changes, setChanges] = useState(0);
  const action = href('/memorial/:id/good-days/pdf', { id: view.memorialId });
  const earlier = view.markedWeeks.filter((date) => date < startOfWeek(until)).reverse();
  return (
    <KeepsakeSection
      id="print"
      title={titles()[view.pagePhase]}
      summary={t`One page, with everyone’s days and notes.`}
    >
      <form action={action} onChange={() => setChanges(changes + 1)} className="-mb-3 grid grid-cols-1 gap-4">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-[minmax(0,1fr)_auto]">
          <Field label={t`Weeks`}>
            {(control) => (
              <select {...control} name="until" className="input text-ellipsis max-sm:px-2.5 max-sm:text-sm">
                {[until, ...earlier].map((date) => (
                  <option key={date} value={date}>
                    {describePeriod(date)}
                  </option>
                ))}
              </select>
            )}
          </Field>
          <Field label={t({ message: 'Paper', comment: 'The size of paper' })}>
            {(control) => (
              <select {...control} name="paper" defaultValue={usualPaper()} className="input">
                <PaperOptions />
              </select>
            )}
          </Field>
        </div>
        <DownloadButtons
          action={action}
          choices={String(changes)}
          withCover={false}
          makingNews={t`Making your PDF.`}
        />
      </form>
    </KeepsakeSection>
  );
}
