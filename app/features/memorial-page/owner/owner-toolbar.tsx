import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { editPartPath } from '~/features/memorials/edit-parts';
import type { Phase } from '~/features/memorials/memorial';
import type { SendDetails } from '~/features/sharing/send/send-to-family';
import SendToFamily from '~/features/sharing/send/send-to-family.island';
import { countWaiting } from '~/features/tributes/memories/memory';
import { Icon } from '~/ui/icon';
import { Island } from '~/ui/island';
import type { MemorialView } from '../memorial-view';
import WaitingLink from './waiting-link.island';

const toolClass =
  'flex min-h-14 flex-col items-center justify-center gap-0.5 rounded-xl text-center text-[0.875rem] leading-tight font-semibold hover:text-accent sm:max-xl:flex-row sm:max-xl:gap-2 sm:max-xl:text-sm xl:min-h-18';

function editLabel(phase: Phase): string {
  return {
    living: t({
      message: 'Edit Page',
      comment: 'One of four buttons across a phone’s toolbar, so keep it short',
    }),
    memorial: t({
      message: 'Edit Memorial',
      comment: 'One of four buttons across a phone’s toolbar, so keep it short',
    }),
  }[phase];
}

/** Early in the page for the keyboard, and at the foot of the screen for the thumb. A wide screen has it at the side. */
export function OwnerToolbar({
  view: { id, pet, wall, dedications },
  send,
}: {
  view: MemorialView;
  send: SendDetails;
}): ReactNode {
  const tools = [
    { path: href('/memorial/:id/edit', { id }), icon: 'pencil', label: editLabel(pet.phase) },
    {
      path: href('/memorial/:id/keepsakes', { id }),
      icon: 'book',
      label: t({
        message: 'Keepsakes',
        comment: 'One of four buttons across a phone’s toolbar, so keep it short',
      }),
    },
    { path: editPartPath(id, 'settings'), icon: 'sliders', label: t`Settings` },
  ] as const;
  return (
    <nav
      aria-label={t`Your tools`}
      data-sticky-bar
      className="has-data-send-sheet:invisible sticky bottom-0 z-30 order-last w-full border-t border-line bg-card xl:fixed xl:end-3 xl:top-52 xl:bottom-auto xl:w-28 xl:rounded-card xl:border xl:shadow-lift print:hidden"
    >
      <Island when="idle">
        <WaitingLink phase={pet.phase} memories={countWaiting(wall)} names={countWaiting(dedications)} />
      </Island>
      <ul className="mx-auto flex max-w-3xl px-1 xl:flex-col xl:py-1">
        <li className="flex-auto">
          <Island when="idle">
            <SendToFamily details={send} className={toolClass} />
          </Island>
        </li>
        {tools.map(({ path, icon, label }) => (
          <li key={label} className="flex-auto">
            <Link to={path} className={toolClass}>
              <Icon name={icon} className="size-5.5 text-accent" />
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
