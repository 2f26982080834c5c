import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import { editPathOf, scopeTitles } from '../edit/edit-scope';

function changeOfPhase(phase: Phase): {
  path: '/memorial/:id/goodbye' | '/memorial/:id/still-with-us';
  title: string;
  detail: string;
} {
  return (
    {
      living: {
        path: '/memorial/:id/goodbye',
        title: t({
          message: 'When the day comes',
          comment: 'A gentle link to the step for when the pet has died',
        }),
        detail: t`One step, which tells no one and can be undone.`,
      },
      memorial: {
        path: '/memorial/:id/still-with-us',
        title: t({ message: 'Still with us', comment: 'The pet is alive' }),
        detail: t`For a pet who is living, or to undo a goodbye.`,
      },
    } as const
  )[phase];
}

function deleteTitles(phase: Phase): string {
  return { living: t`Delete this page`, memorial: t`Delete this memorial` }[phase];
}

export function SettingsLinks({
  memorialId,
  phase,
  canDelete,
}: {
  memorialId: string;
  phase: Phase;
  canDelete: boolean;
}): ReactNode {
  const { path, ...words } = changeOfPhase(phase);
  return (
    <nav aria-label={t`More settings`} className="card px-5 py-1 max-sm:-mx-2 sm:px-10 sm:py-4">
      <ul className="divide-y divide-line">
        <Row
          to={editPathOf(memorialId, 'whole')}
          title={scopeTitles(phase).whole}
          detail={t`Everything, in one form.`}
        />
        <Row
          to={href('/memorial/:id/sharing', { id: memorialId })}
          title={t`Family and sharing`}
          detail={t`Invitations and a password.`}
        />
        {canDelete && (
          <Row
            to={href('/memorial/:id/hand-over', { id: memorialId })}
            title={t`Hand this page over`}
            detail={t`If you made it for someone else.`}
          />
        )}
        <Row to={href(path, { id: memorialId })} {...words} />
        {canDelete && (
          <Row
            to={href('/memorial/:id/delete', { id: memorialId })}
            title={deleteTitles(phase)}
            detail={t`We will ask you first.`}
          />
        )}
      </ul>
    </nav>
  );
}

function Row({ to, title, detail }: Record<'to' | 'title' | 'detail', string>): ReactNode {
  return (
    <li className="relative flex items-center justify-between gap-3 py-3.5">
      <div>
        <Link to={to} className="font-semibold after:absolute after:inset-0 hover:underline">
          {title}
        </Link>
        <p className="text-sm text-soft">{detail}</p>
      </div>
      <Icon name="right" className="size-6 text-accent" />
    </li>
  );
}
