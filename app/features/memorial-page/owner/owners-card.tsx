import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { Icon } from '~/ui/icon';

/** On a living pet's page, the way to what its owners do apart from it. */
export function OwnersCard({ memorialId: id }: { memorialId: string }): ReactNode {
  const places = [
    {
      path: href('/memorial/:id/capture', { id }),
      icon: 'photo',
      title: t({
        message: 'Things to capture',
        comment: 'Photos and sounds to record while the pet is alive',
      }),
      detail: t`A few sounds and pictures to keep`,
    },
    {
      path: href('/memorial/:id/good-days', { id }),
      icon: 'landscape',
      title: t`Good days`,
      detail: t`One tap for how today is going`,
    },
  ] as const;
  return (
    <nav aria-labelledby="owners-card-title" className="page-narrow mt-8 print:hidden">
      <div className="card p-2">
        <p id="owners-card-title" className="flex items-center gap-2 px-3 pt-2 pb-1 text-sm text-soft">
          <Icon name="lock" className="size-4" />
          {t`Only the owners see this`}
        </p>
        <ul className="grid grid-cols-1 sm:grid-cols-2">
          {places.map(({ path, icon, title, detail }) => (
            <li key={path}>
              <a href={path} className="flex items-center gap-3 rounded-xl p-3 hover:bg-tint">
                <span className="grid size-11 shrink-0 place-items-center rounded-full bg-tint text-accent">
                  <Icon name={icon} className="size-6" />
                </span>
                <span className="min-w-0 leading-tight">
                  <span className="block font-semibold text-accent">{title}</span>
                  <span className="text-sm leading-tight text-soft">{detail}</span>
                </span>
              </a>
            </li>
          ))}
        </ul>
      </div>
    </nav>
  );
}
