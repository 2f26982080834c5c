import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { Icon } from '~/ui/icon';
import { editPathOf, scopeTitles } from '../edit/edit-scope';

export function SettingsLinks({
  memorialId,
  canDelete,
}: {
  memorialId: string;
  canDelete: boolean;
}): ReactNode {
  return (
    <nav aria-label="More settings" className="card px-5 py-1 max-sm:-mx-2 sm:px-10 sm:py-4">
      <ul className="divide-y divide-line">
        <Row
          to={editPathOf(memorialId, 'whole')}
          title={scopeTitles.whole}
          detail="Everything, in one form."
        />
        <Row
          to={href('/memorial/:id/sharing', { id: memorialId })}
          title="Family and sharing"
          detail="Invitations and a password."
        />
        {canDelete && (
          <Row
            to={href('/memorial/:id/delete', { id: memorialId })}
            title="Delete this memorial"
            detail="We will ask you first."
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
      <Icon name="right" className="size-6 text-accent rtl:rotate-180" />
    </li>
  );
}
