import { t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { memorialPath } from '~/features/memorials/memorial-path';
import { Icon, type IconName } from '~/ui/icon';
import type { WayToAdd } from '../memories/memory';
import type { TributePage } from '../tribute-sender';
import { setTributeState } from '../tribute-store';

interface Props {
  page: TributePage;
  /** The first name of whoever sent the link, if they gave one. */
  askedBy: string;
  /** False while the wall is switched off, when only the album takes anything. */
  canWrite: boolean;
}

const titles: Record<Phase, Record<'from' | 'fromFamilyOf', (name: string) => string>> = {
  living: {
    from: (sender) => t`${{ personName: sender }} asked for your stories`,
    fromFamilyOf: (pet) => t`${{ petName: pet }}’s family asked for your stories`,
  },
  memorial: {
    from: (sender) => t`${{ personName: sender }} asked for your memories`,
    fromFamilyOf: (pet) => t`${{ petName: pet }}’s family asked for your memories`,
  },
};

function ways(): [WayToAdd, IconName, string][] {
  return [
    [
      'write',
      'pencil',
      t({
        message: 'Write',
        context: 'add a memory',
        comment: 'Verb, on a small button beside Photos, Voice and Video',
      }),
    ],
    ['photos', 'photo', t`Photos`],
    ['audio', 'microphone', t({ message: 'Voice', comment: 'On a small button: record your voice' })],
    ['video', 'video', t`Video`],
  ];
}

/** For someone with a family link. Each button leads to the wall's form, opened for that way. */
export default function AskFamily({
  page: { memorialId, petName, phase },
  askedBy,
  canWrite,
}: Props): ReactNode {
  const toForm = useRef<HTMLAnchorElement>(null);

  function choose(way: WayToAdd): void {
    // Following a link lets Back return here.
    toForm.current?.click();
    setTributeState({ chosen: { way } });
    // A phone opens its keyboard or its picker only during the tap.
    if (way === 'write') document.getElementById('memory-text')?.focus({ preventScroll: true });
    if (way === 'photos') document.getElementById('memory-photos')?.click();
  }

  return (
    <form
      action={canWrite ? '#write' : memorialPath(memorialId, 'album')}
      aria-labelledby="ask-title"
      className="card mx-auto w-full max-w-md px-2 pt-3.5 pb-2 text-center print:hidden"
    >
      <h2 id="ask-title" className="written px-2 text-xl">
        {askedBy ? titles[phase].from(askedBy) : titles[phase].fromFamilyOf(petName)}
      </h2>
      <div className="mt-1.5 flex">
        {ways()
          .slice(canWrite ? 0 : 1)
          .map(([way, icon, label]) => (
            <button
              key={way}
              name="add"
              value={way}
              className="group flex flex-1 flex-col items-center gap-1 rounded-xl py-1 text-sm font-semibold"
              onClick={(event) => {
                if (!canWrite) return;
                event.preventDefault();
                choose(way);
              }}
            >
              <span className="grid size-13 place-items-center rounded-full bg-tint text-accent transition-colors group-hover:bg-accent group-hover:text-on-accent">
                <Icon name={icon} className="size-6" />
              </span>
              {label}
            </button>
          ))}
      </div>
      <a ref={toForm} href="#write" hidden />
    </form>
  );
}
