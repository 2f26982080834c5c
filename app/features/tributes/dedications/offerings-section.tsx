import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { SectionHeading } from '~/features/memorials/section-heading';
import { Icon } from '~/ui/icon';
import type { OfferingCounts, OfferingKind } from '../candles-and-flowers/offering';
import { isShownIn } from '../candles-and-flowers/offering-counts';
import { useOwnOfferings } from '../candles-and-flowers/use-own-offerings';
import type { Memory, Wall, WallRights } from '../memories/memory';
import { MemoryCards } from '../memories/memory-cards';
import { OlderLink } from '../memories/older-link';
import { useMemoryList } from '../memories/use-memory-list';
import { useSteadyQueue } from '../memories/use-steady-queue';
import type { SendTribute } from '../tribute-reply';
import { tributeSender, type TributePage } from '../tribute-sender';
import { useTributeState } from '../tribute-store';
import { unnamedNote } from './unnamed-note';

export interface OfferingsSectionProps {
  page: TributePage;
  words: { title: string; list: string };
  counts: OfferingCounts;
  dedications: Wall;
  can: WallRights;
  justLeft: OfferingKind | undefined;
  /** The list is open, because an earlier page of it was asked for. */
  isListOpen: boolean;
}

interface Props extends OfferingsSectionProps {
  /** Draws the counts, the names that visitors see, and the kinds that this browser has left. */
  scene: (shown: { counts: OfferingCounts; dedications: Memory[]; own: OfferingKind[] }) => ReactNode;
}

/** What the lights and the love share: a scene, the names that are waiting, and the list of everyone's. */
export function OfferingsSection({ page, words, can, justLeft, scene, ...rendered }: Props): ReactNode {
  const counts = useTributeState('counts', rendered.counts);
  const own = useOwnOfferings(page, justLeft);
  const { count, older, moreWaiting, ...all } = useMemoryList(page, 'dedications', rendered.dedications);
  // A living pet's page that is open across the goodbye is sent the names on candles too.
  const memories = all.memories.filter(({ offering }) => isShownIn(page.phase, offering ?? null));
  const { queue, hold } = useSteadyQueue(memories, ({ status }) => status === 'waiting');
  const listed = memories.filter((memory) => !queue.includes(memory));
  // Where it is open, the list is not taken away when its last name goes.
  const [hasList, setHasList] = useState(listed.length > 0);
  if (listed.length > 0 && !hasList) setHasList(true);

  const send: SendTribute = (form) => {
    if (!can.moderate && form.intent === 'hide') hold(form.memory ?? '');
    return tributeSender(page, 'dedications')(form);
  };
  const cards = { page, can, send };
  // An owner takes the landscape for what visitors see, so words that are hidden or kept for the owners stay out.
  const isInLandscape = ({ status, ownersOnly, mine }: Memory): boolean =>
    (status === 'approved' || (status === 'waiting' && Boolean(mine))) &&
    (!ownersOnly || Boolean(can.ownersOnly));

  return (
    <section id="lights" aria-labelledby="lights-title" className="page-section">
      <SectionHeading id="lights-title" className="page-narrow">
        {words.title}
      </SectionHeading>
      {scene({ counts, own, dedications: memories.filter(isInLandscape) })}
      <div id="names-waiting" className="page-narrow page-section mt-4 grid grid-cols-1 gap-4">
        <MemoryCards {...cards} label={t`Names waiting for approval`} memories={queue} />
        {Boolean(moreWaiting) && (
          <p className="text-center text-soft">{t`More are waiting. Reload the page after these to read on.`}</p>
        )}
        {hasList && (
          <details
            id="everyone"
            open={rendered.isListOpen}
            suppressHydrationWarning
            className="group page-section printed-open"
          >
            <summary className="button-quiet mx-auto flex w-fit print:hidden">
              {t({
                message: 'See everyone’s',
                comment: 'Opens the list of everyone’s candles, flowers or hearts',
              })}
              <Icon name="down" className="size-5 group-open:rotate-180" />
            </summary>
            <div className="mt-3 grid grid-cols-1 gap-4">
              <MemoryCards {...cards} label={words.list} memories={listed} />
              <OlderLink
                memorialId={page.memorialId}
                list="dedications"
                label={t`Show earlier names`}
                older={older}
              />
              <p key={count} className="text-center text-sm text-soft">
                {unnamedNote(counts, count)}
              </p>
            </div>
          </details>
        )}
      </div>
    </section>
  );
}
