import { plural, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { SectionHeading, type SectionEdit } from '~/features/memorials/section-heading';
import { Alert } from '~/ui/alert';
import { ThanksNote } from '../answers/thanks-note';
import { MemoryForm } from '../memory-form/memory-form';
import type { SendTribute, TributeFailure } from '../tribute-reply';
import { tributeSender, type TributePage } from '../tribute-sender';
import { useSelectedTributes } from '../tribute-store';
import { countWaiting, hasWaiting, type Memory, type OpenedForm, type Wall, type WallRights } from './memory';
import { MemoryCards, preloadCardWithButtons } from './memory-cards';
import { MemoryCarousel } from './memory-carousel';
import { memoryCountLabel } from './memory-count';
import { OlderLink } from './older-link';
import { useMemoryList } from './use-memory-list';
import { useSteadyQueue } from './use-steady-queue';
import type { WallWords } from './wall-words';

interface Props {
  page: TributePage;
  words: WallWords;
  wall: Wall;
  /** How many dedications are waiting, which a helper reads too. */
  namesWaiting: number;
  can: WallRights;
  edit: SectionEdit | undefined;
  failure: TributeFailure | undefined;
  opened: OpenedForm;
}

export default function TributeWall({ page, words, can, edit, opened, ...rendered }: Props): ReactNode {
  // A refused reply whose memory has gone is given back in the wall's own form.
  const refused = rendered.wall.memories.find(
    ({ id, status }) => can.write && id === rendered.failure?.replyTo && status === 'approved',
  );
  const failure = refused ? undefined : rendered.failure;
  const { memorialId } = page;
  const send = tributeSender(page, 'wall');
  const { count, memories, moreWaiting = 0, older, thanks } = useMemoryList(page, 'wall', rendered.wall);
  const namesWaiting = useSelectedTributes(
    ({ dedications }) => dedications && countWaiting(dedications),
    rendered.namesWaiting,
  );
  // A reply that arrives later is read where it is, since moving its memory would move the page.
  const waitedAtLoad = rendered.wall.memories.filter(hasWaiting).map(({ id }) => id);
  const { queue, hold } = useSteadyQueue(
    memories,
    (memory) => memory.status === 'waiting' || (can.screen && waitedAtLoad.includes(memory.id)),
  );
  // Showing or hiding the carousel would move the form, so neither happens while someone writes or decides.
  const [frozenShowCarousel, setFrozenShowCarousel] = useState<boolean>();
  if (memories.length + queue.length === 0 && !can.write && !can.screen && !failure && !thanks) return null;
  const approved = memories.filter(
    ({ status, ownersOnly, text }) => text && status === 'approved' && (!ownersOnly || can.ownersOnly),
  );
  const showCarousel = frozenShowCarousel ?? approved.length > 1;
  const ordered = [...queue, ...memories.filter((memory) => !queue.includes(memory))];
  const sendAction: SendTribute = (form) => {
    // A memory that a helper hides leaves their wall, but its card must stay to offer Undo.
    if (!can.moderate && form.intent === 'hide') hold(form.memory ?? '');
    setFrozenShowCarousel(showCarousel);
    return send(form);
  };

  return (
    <section id="wall" className="page-narrow page-section grid grid-cols-1 gap-5">
      <div>
        <SectionHeading id="wall-title" edit={edit} className="">
          {words.title}
        </SectionHeading>
        <p key={count} className={`mt-1 text-soft ${edit ? 'sm:text-center' : 'text-center'}`}>
          {memoryCountLabel(page.phase, count)}
        </p>
      </div>
      {thanks && (
        <ThanksNote thanks={thanks}>
          {can.report && !can.moderate && (
            <a
              href={`${memorialPath(memorialId, 'report')}?memory=${thanks.id}`}
              rel="nofollow"
              aria-label={t`Report this note`}
              className="link-faint -mb-4"
            >
              {t({ message: 'Report', comment: 'Verb, on a link: report to the people who run the site' })}
            </a>
          )}
        </ThanksNote>
      )}
      {can.screen && !can.moderate && queue.length === 0 && !memories.some(hasWaiting) && (
        <Alert key={namesWaiting} tone="note">
          {namesWaiting > 0 ? (
            <a href="#names-waiting" className="link">
              {page.phase === 'living'
                ? plural(namesWaiting, {
                    one: '# name to read, among the hearts',
                    other: '# names to read, among the hearts',
                  })
                : plural(namesWaiting, {
                    one: '# name to read, among the lights',
                    other: '# names to read, among the lights',
                  })}
            </a>
          ) : (
            t`Nothing is waiting for you to read. Open your helper link again whenever you want to check.`
          )}
        </Alert>
      )}
      {showCarousel && <MemoryCarousel words={words.carousel} memories={awayFromFirstCard(approved)} />}
      {(can.write || failure) && (
        <MemoryForm
          page={page}
          words={words}
          openedFor={opened.way}
          send={send}
          can={can}
          initialFailure={failure}
          onWriting={(writing) => {
            preloadCardWithButtons();
            setFrozenShowCarousel(writing ? showCarousel : undefined);
          }}
        />
      )}
      {moreWaiting > 0 && (
        <p className="text-center text-soft">
          {plural(moreWaiting, {
            one: '# more is waiting. Reload the page after these to read on.',
            other: '# more are waiting. Reload the page after these to read on.',
          })}
        </p>
      )}
      <MemoryCards
        {...{ page, can }}
        label={words.list}
        memories={ordered}
        send={sendAction}
        replying={refused ? { id: refused.id, failure: rendered.failure } : { id: opened.replyTo }}
      />
      <OlderLink memorialId={memorialId} list="wall" label={words.older} older={older} />
    </section>
  );
}

/**
 * The newest memory heads the list below, so the carousel starts from the other end. It leaves that one out, unless
 * there would then be nothing to rotate.
 */
function awayFromFirstCard(approved: Memory[]): Memory[] {
  return approved.slice(approved.length > 2 ? 1 : 0).reverse();
}
