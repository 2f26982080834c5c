import type { ReactNode } from 'react';
import { Form, Link, useNavigation } from 'react-router';
import type { Privacy } from '~/features/memorials/access/privacy';
import { formatLongDate } from '~/lib/dates/partial-date';
import { Alert } from '~/ui/alert';
import type { PageSummary } from './goodbye';
import { PlainList } from './plain-list';
import { QuietPage } from './quiet-page';

const whoWillSee: Record<Privacy, string> = {
  public: 'It stays public, but leaves the gallery and is closed to search engines. Nobody is told.',
  unlisted: 'It stays unlisted. Nobody is told.',
  private: 'It stays private. Nobody is told.',
};

/** For a memorial whose pet is alive: one that was made early, or a goodbye that was a mistake. */
export function StillWithUsPage({
  pet,
  privacy,
  viewPath,
  problem,
}: PageSummary & { problem?: string }): ReactNode {
  const busy = useNavigation().formMethod === 'POST';
  return (
    <QuietPage pet={pet} title={`Is ${pet.name} still with you?`}>
      <p className="text-center text-lg text-soft">Then this can be a living pet’s page.</p>
      <Form method="post" replace className="card grid grid-cols-1 gap-5 p-5 sm:p-8">
        <PlainList
          lines={[
            'It speaks in the present tense, and visitors send love in place of candles and flowers. Any that were left are kept, out of sight.',
            pet.passingDate && `The passing date, ${formatLongDate(pet.passingDate)}, is removed.`,
            'Your words, the photos and the wall stay as they are. A veiled photo stays veiled until you change that in the album.',
            whoWillSee[privacy],
          ]}
        />
        {problem && <Alert>{problem}</Alert>}
        <button disabled={busy} className="button">
          Still with us
        </button>
      </Form>
      <Link to={viewPath} className="button-quiet justify-self-center">
        Leave it as it is
      </Link>
    </QuietPage>
  );
}
