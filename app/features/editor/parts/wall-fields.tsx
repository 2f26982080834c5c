import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { editPartPath } from '~/features/memorials/edit-parts';
import type { Edit } from '../edit/use-edit';
import { GuestPostsField } from '../fields/guest-posts-field';

export function WallFields({ edit: { form, memorialId } }: { edit: Edit }): ReactNode {
  const { privacy } = form.checked.values;
  if (privacy !== 'private') return <GuestPostsField form={form} savedPrivacy={privacy} />;
  return (
    <div>
      <p>{t`This page is private, so only its owners can read the wall or write on it.`}</p>
      <Link to={editPartPath(memorialId, 'settings')} className="link inline-flex min-h-11 items-center">
        {t`Change who can see this page`}
      </Link>
    </div>
  );
}
