import { Trans } from '@lingui/react/macro';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { formatBytes, megabyte } from '~/features/media/limits';
import type { Phase } from '~/features/memorials/memorial';
import { HelpLink } from '~/ui/help-link';
import { KeepsakeSection } from '../keepsake-section';
import type { ExportForm } from './export-format';

interface Props {
  memorialId: string;
  petName: string;
  phase: Phase;
  sizes: Record<ExportForm, number>;
  hasGoodDays: boolean;
}

/** Roughly what the page and its fonts add to the photos and recordings. */
const pageBytes = megabyte;

const sharing = (): string =>
  t`Only what the page shows to visitors. It leaves out the original files, which can tell where a photo was taken.`;

const holds = (): Record<Phase, Record<ExportForm, string>> => ({
  living: {
    complete: t`Everything, with your original photos and recordings, and any stories that are waiting, hidden or only for the owners. You can bring it back to any Pawlight site.`,
    sharing: sharing(),
  },
  memorial: {
    complete: t`Everything, with your original photos and recordings, and any memories that are waiting, hidden or only for the owners. You can bring it back to any Pawlight site.`,
    sharing: sharing(),
  },
});

const choices = (): { form: ExportForm; title: string; label: string; button: string }[] => [
  {
    form: 'complete',
    title: t`For you to keep`,
    label: t`Download a copy`,
    button: 'button',
  },
  {
    form: 'sharing',
    title: t`For family and friends`,
    label: t`Download a copy to share`,
    button: 'button-outline',
  },
];

export function ExportSection({ memorialId, petName, phase, sizes, hasGoodDays }: Props): ReactNode {
  return (
    <KeepsakeSection
      id="copy"
      title={t`Download a copy`}
      summary={t`Keep ${petName}’s page on your own computer. It opens without the internet, whatever becomes of this site.`}
    >
      <div className="grid grid-cols-1 gap-6 sm:grid-cols-2">
        {choices().map(({ form, title, label, button }) => (
          <div key={form} className="flex flex-col gap-2">
            <h3 className="text-xl">{title}</h3>
            <p className="grow text-soft">{holds()[phase][form]}</p>
            {form === 'complete' && (
              <p className="text-soft">
                <Trans>
                  It also holds any private letters of your own. Before you give it to someone, take out its
                  folder <strong className="whitespace-nowrap">private-letters</strong>.
                </Trans>
              </p>
            )}
            {form === 'complete' && hasGoodDays && (
              <p className="text-soft">
                <Trans>
                  Every owner’s days and notes from the calendar are in its two files named{' '}
                  <strong className="whitespace-nowrap">good-days</strong>.
                </Trans>
              </p>
            )}
            <a
              href={`${href('/memorial/:id/copy', { id: memorialId })}?form=${form}`}
              className={`${button} mt-1`}
            >
              {label}
            </a>
            <p className="text-center text-sm text-soft">{t`About ${{ size: formatBytes(sizes[form] + pageBytes) }}`}</p>
          </div>
        ))}
      </div>
      <p>
        <Trans>
          The copy is a zip file. On a computer, unzip it first (on Windows, choose Extract All), then
          double-click <strong>index.html</strong> in the new folder.
        </Trans>
      </p>
      <HelpLink topic="downloading">{t`Help with downloading`}</HelpLink>
    </KeepsakeSection>
  );
}
