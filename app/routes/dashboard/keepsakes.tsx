import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link, redirect, type MetaDescriptor } from 'react-router';
import { requireAccount } from '~/features/accounts/require-account.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { listPrintableMemorials } from '~/features/keepsakes/print/list-printable-memorials.server';
import { noIndexMeta } from '~/lib/page-meta';
import { Icon } from '~/ui/icon';
import { MessagePage } from '~/ui/message-page';
import type { Route } from './+types/keepsakes';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Keepsakes`);
}

/** Lets the reader choose a memorial. The guides link here, since they cannot know which is the reader's. */
export async function loader({ context }: Route.LoaderArgs): Promise<{ id: string; name: string }[]> {
  const ctx = getRequestContext(context);
  const memorials = await listPrintableMemorials(ctx, requireAccount(ctx, '/keepsakes').id);
  const [first, second] = memorials;
  if (first && !second) throw redirect(sectionPath(first.id));
  return memorials;
}

export default function ChooseMemorial({ loaderData: memorials }: Route.ComponentProps): ReactNode {
  return (
    <MessagePage title={t`Keepsakes`} picture="/art/portrait/other/floral.svg">
      <p className="text-lg text-soft">
        {memorials.length > 0
          ? t`Who is this one for?`
          : t`Cards, books and QR codes are made from your pet’s page, so that comes first. It can stay private.`}
      </p>
      {memorials.map(({ id, name }) => (
        <Link
          key={id}
          to={sectionPath(id)}
          className="card flex w-full max-w-md items-center justify-between gap-3 px-5 py-4 text-start font-serif text-xl text-accent hover:bg-tint"
        >
          <bdi className="written">{name}</bdi>
          <Icon name="right" />
        </Link>
      ))}
      {memorials.length === 0 && (
        <Link to="/create" className="button mt-3">
          {t`Create a memorial`}
        </Link>
      )}
    </MessagePage>
  );
}

function sectionPath(memorialId: string): string {
  return `${href('/memorial/:id/keepsakes', { id: memorialId })}#print`;
}
