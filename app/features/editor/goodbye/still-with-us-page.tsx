import { select, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, Link, useNavigation } from 'react-router';
import type { Privacy } from '~/features/memorials/access/privacy';
import { formatLongDate } from '~/lib/dates/partial-date';
import { Alert } from '~/ui/alert';
import type { PageSummary } from './goodbye';
import { PlainList } from './plain-list';
import { QuietPage } from './quiet-page';

function whoWillSee(privacy: Privacy): string {
  return {
    public: t`It stays public, but leaves the gallery and is closed to search engines. Nobody is told.`,
    unlisted: t`It stays unlisted. Nobody is told.`,
    private: t`It stays private. Nobody is told.`,
  }[privacy];
}

/** For a memorial whose pet is alive: one that was made early, or a goodbye that was a mistake. */
export function StillWithUsPage({
  pet,
  privacy,
  viewPath,
  problem,
}: PageSummary & { problem?: string }): ReactNode {
  const { name: petName, gender } = pet;
  const busy = useNavigation().formMethod === 'POST';
  return (
    <QuietPage pet={pet} title={select(gender, { other: `Is ${petName} still with you?` })}>
      <p className="text-center text-lg text-soft">{t`Then this can be a living pet’s page.`}</p>
      <Form method="post" replace className="card grid grid-cols-1 gap-5 p-5 sm:p-8">
        <PlainList
          lines={[
            t`It speaks in the present tense, and visitors send love in place of candles and flowers. Any that were left are kept, out of sight.`,
            pet.passingDate && t`The passing date, ${{ date: formatLongDate(pet.passingDate) }}, is removed.`,
            t`Your words, the photos and the wall stay as they are. A veiled photo stays veiled until you change that in the album.`,
            whoWillSee(privacy),
          ]}
        />
        {problem && <Alert>{problem}</Alert>}
        <button disabled={busy} className="button">
          {t({ message: 'Still with us', comment: 'The pet is alive' })}
        </button>
      </Form>
      <Link to={viewPath} className="button-quiet justify-self-center">
        {t`Leave it as it is`}
      </Link>
    </QuietPage>
  );
}
