import { t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { Form, Link, useNavigation } from 'react-router';
import type { Privacy } from '~/features/memorials/access/privacy';
import { Alert } from '~/ui/alert';
import { Checkbox } from '~/ui/checkbox';
import { DateField } from '~/ui/date-field';
import type { GoodbyePageData, GoodbyeReply } from './goodbye';
import { PlainList } from './plain-list';
import { QuietPage } from './quiet-page';
import { useGoodbyeFields } from './use-goodbye-fields';

function whoWillSee(privacy: Privacy): string {
  return {
    public: t`The page changes from Public to Unlisted, so it stays out of the gallery and search engines. Anyone who already has the link will see it if they visit.`,
    unlisted: t`Anyone who already has the link will see it if they visit.`,
    private: t`The page stays private.`,
  }[privacy];
}

/** The one step that makes a living pet's page a memorial. */
export function GoodbyeForm({ reply, ...page }: GoodbyePageData & { reply?: GoodbyeReply }): ReactNode {
  const { pet, privacy, hasPassword, viewPath } = page;
  const form = useRef<HTMLFormElement>(null);
  const [fields, change] = useGoodbyeFields(page, reply?.sent, form);
  const busy = useNavigation().formMethod === 'POST';

  return (
    <QuietPage pet={pet} title={t`Saying goodbye to ${{ petName: pet.name }}`}>
      <p className="text-center text-lg text-soft">{t`There is no hurry, and this can be undone.`}</p>
      <Form ref={form} id="goodbye" method="post" replace className="card grid grid-cols-1 gap-5 p-5 sm:p-8">
        <input type="hidden" name="intent" value="goodbye" />
        <PlainList
          lines={[
            t`The page becomes a memorial, with all that you have gathered.`,
            t`Nobody is told.`,
            privacy === 'unlisted' && hasPassword
              ? t`Anyone who already has the link and the password will see it if they visit.`
              : whoWillSee(privacy),
            privacy === 'public' &&
              hasPassword &&
              t`So that no one is locked out, its old password is removed, unless you make the page private.`,
          ]}
        />
        <div className="grid grid-cols-1 gap-2">
          <DateField
            label={t`Passing Date`}
            name="passingDate"
            hint={t`You can leave this for another day.`}
            value={fields.passingDate}
            error={reply?.sent?.passingDate === fields.passingDate ? reply.dateProblem : undefined}
            onChange={(event) => {
              change({ passingDate: event.target.value });
            }}
            onPick={(passingDate) => {
              change({ passingDate });
            }}
          />
          <p className="-mt-2 text-sm text-soft">
            {fields.passingDate.trim() && t`You can change it, or leave it empty.`}
          </p>
          {privacy === 'private' ? (
            // The form says that it stays private, though someone may have shared it since.
            <input type="hidden" name="makePrivate" value="on" />
          ) : (
            <Checkbox
              label={t`Make it private for now`}
              name="makePrivate"
              value="on"
              checked={Boolean(fields.makePrivate)}
              onChange={(event) => {
                change({ makePrivate: event.target.checked ? 'on' : '' });
              }}
            />
          )}
        </div>
        {reply?.problem && <Alert>{reply.problem}</Alert>}
        <button disabled={busy} className="button">
          {t`Say goodbye`}
        </button>
      </Form>
      <Link to={viewPath} className="button-quiet justify-self-center">
        {t`Not now`}
      </Link>
    </QuietPage>
  );
}
