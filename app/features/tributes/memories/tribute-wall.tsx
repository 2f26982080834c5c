import { useState, type MouseEvent, type ReactNode } from 'react';
import { href } from 'react-router';
import { getJson } from '~/lib/browser/fetch-json';
import { plural } from '~/lib/text';
import { Alert } from '~/ui/alert';
import { FieldError } from '~/ui/field';
import type { TributeFailure, SendTribute } from '../tribute-reply';
import type { Tributes } from '../use-tributes';
import { focusOnceShown } from './focus-once-shown';
import type { Wall, WallRights } from './memory';
import { MemoryCard } from './memory-card';
import { MemoryCarousel } from './memory-carousel';
import { MemoryForm } from './memory-form';
import { useSteadyQueue } from './use-steady-queue';

interface Props {
  memorialId: string;
  petName: string;
  tributes: Tributes;
  can: WallRights;
  failure: TributeFailure | undefined;
}

export function TributeWall({ memorialId, petName, tributes, can, failure }: Props): ReactNode {
  const { count, memories, moreWaiting } = tributes.wall;
  const { queue, hold } = useSteadyQueue(memories, ({ status }) => status === 'waiting');
  // Showing or hiding the carousel would move the form, so neither happens while someone writes or decides.
  const [frozenShowCarousel, setFrozenShowCarousel] = useState<boolean>();
  if (memories.length + queue.length === 0 && !can.write && !can.screen && !failure) return null;
  const approved = memories.filter(
    ({ status, ownersOnly }) => status === 'approved' && (!ownersOnly || can.ownersOnly),
  );
  const showCarousel = frozenShowCarousel ?? approved.length > 1;
  const ordered = [...queue, ...memories.filter((memory) => !queue.includes(memory))];
  const sendAction: SendTribute = (form) => {
    // A memory that a helper hides leaves their wall, but its card must stay to offer Undo.
    if (!can.moderate && form.intent === 'hide') hold(form.memory ?? '');
    setFrozenShowCarousel(showCarousel);
    return tributes.send(form);
  };

  return (
    <section id="wall" className="page-narrow grid grid-cols-1 gap-5">
      <div className="text-center">
        <h2 id="wall-title" tabIndex={-1} className="heading">
          Tribute Wall
        </h2>
        <p key={count} className="mt-1 text-soft">
          {plural(count, 'Memory', 'Memories')}
        </p>
      </div>
      {can.screen && !can.moderate && queue.length === 0 && (
        <Alert tone="note">
          Nothing is waiting for you to read. Open your helper link again whenever you want to check.
        </Alert>
      )}
      {showCarousel && <MemoryCarousel memories={approved} />}
      {(can.write || failure) && (
        <MemoryForm
          memorialId={memorialId}
          petName={petName}
          send={tributes.send}
          can={can}
          initialFailure={failure}
          onWriting={(writing) => {
            setFrozenShowCarousel(writing ? showCarousel : undefined);
          }}
        />
      )}
      {Boolean(moreWaiting) && (
        <p className="text-center text-soft">{`${plural(moreWaiting ?? 0, 'more is', 'more are')} waiting. Reload the page after these to read on.`}</p>
      )}
      {ordered.length > 0 && (
        <ol aria-label="Memories" className="grid grid-cols-1 gap-4">
          {ordered.map((memory) => (
            <li key={memory.id}>
              <MemoryCard
                memory={memory}
                can={can}
                send={sendAction}
                reportPath={can.report ? href('/memorial/:id/report', { id: memorialId }) : undefined}
              />
            </li>
          ))}
        </ol>
      )}
      <OlderMemories memorialId={memorialId} tributes={tributes} />
    </section>
  );
}

function OlderMemories({ memorialId, tributes }: Pick<Props, 'memorialId' | 'tributes'>): ReactNode {
  const [problem, setProblem] = useState<string>();
  const { older } = tributes.wall;
  if (!older) return null;

  async function load(event: MouseEvent, before: string): Promise<void> {
    event.preventDefault();
    const reply = await getJson<Wall>(href('/memorial/:id/tributes', { id: memorialId }), { before });
    setProblem(reply.ok ? undefined : reply.message);
    if (!reply.ok) return;
    tributes.addOlder(reply.data);
    focusOnceShown(`memory-${reply.data.memories[0]?.id ?? ''}`);
  }

  return (
    <div className="flex flex-col items-center">
      <a
        href={`?before=${older}#wall`}
        rel="nofollow"
        className="button-outline"
        onClick={(event) => void load(event, older)}
      >
        Show older memories
      </a>
      {problem && <FieldError>{problem}</FieldError>}
    </div>
  );
}
