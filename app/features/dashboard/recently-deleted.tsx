import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { restoreDays } from '~/features/memorials/restore-period';
import { FieldError } from '~/ui/field';
import { HelpLink } from '~/ui/help-link';
import type { DeletedMemorial } from './list-memorials.server';

interface Props {
  deleted: DeletedMemorial[];
  problemFor: (memorialId: string) => string | undefined;
}

export function RecentlyDeleted({ deleted, problemFor }: Props): ReactNode {
  const rows = deleted.map((memorial) => ({ ...memorial, problem: problemFor(memorial.id) }));
  return (
    <section aria-labelledby="deleted-title" className="mt-14 max-w-2xl">
      <h2 id="deleted-title" className="heading">
        {t`Recently deleted`}
      </h2>
      <p className="mt-2 text-soft">
        {plural(restoreDays, {
          other: 'Nobody can visit these. Each is erased for good # days after you deleted it.',
        })}
      </p>
      <ul className="card mt-5 divide-y divide-line">
        {rows.map(({ id, name, daysLeft, problem }) => (
          <li key={id} className="px-5 py-4">
            <Form
              method="post"
              action="/dashboard"
              replace
              className="flex items-center justify-between gap-4"
            >
              <input type="hidden" name="memorial" value={id} />
              <div className="min-w-0">
                <h3 id={`deleted-${id}`} className="written text-xl">
                  {name}
                </h3>
                <p className="text-soft">{plural(daysLeft, { one: '# day left', other: '# days left' })}</p>
              </div>
              <button
                name="intent"
                value="restore"
                aria-describedby={`deleted-${id}`}
                className="button-outline"
              >
                {t`Restore`}
              </button>
            </Form>
            {problem && <FieldError>{problem}</FieldError>}
          </li>
        ))}
      </ul>
      <HelpLink topic="undoing-a-deletion" className="mt-2">{t`What can be brought back`}</HelpLink>
    </section>
  );
}
