import type { ReactNode } from 'react';
import { href, useRevalidator, useSearchParams } from 'react-router';
import { MemoryCard } from '~/features/tributes/memories/memory-card';
import { useSteadyQueue } from '~/features/tributes/memories/use-steady-queue';
import { sendTributeTo } from '~/features/tributes/send-tribute';
import type { SendTribute } from '~/features/tributes/tribute-reply';
import { showNotice } from '~/ui/toast';
import { moderationNotices } from './moderation-notices';
import type { ModerationQueue } from './read-moderation-queue.server';

export function WaitingMemories({ queue: { waiting } }: { queue: ModerationQueue }): ReactNode {
  const { revalidate } = useRevalidator();
  const before = useSearchParams()[0].get('before');
  const { queue, hold } = useSteadyQueue(
    waiting.map((entry) => ({ ...entry, id: entry.memory.id })),
    () => true,
  );

  function sendTo(memorialId: string): SendTribute {
    return async (form) => {
      if (form.intent !== 'delete') hold(form.memory ?? '');
      const reply = await sendTributeTo(memorialId)(form);
      if (reply.failure) return reply;
      if (form.intent === 'delete') showNotice(moderationNotices.delete);
      void revalidate();
      return reply;
    };
  }

  if (queue.length === 0) {
    return <p className="card p-5 text-soft sm:px-7">Nothing is waiting for you.</p>;
  }
  return (
    <ul aria-label="Waiting memories" className="grid grid-cols-1 gap-5">
      {queue.map(({ memory, memorialId, petName, hasHelper, isPrivate }) => (
        <li key={memory.id}>
          <p className="mb-1.5 truncate px-1 text-soft">
            {memory.replyTo ? 'A reply, for ' : 'For '}
            <bdi className="font-semibold text-ink">{petName}</bdi>
          </p>

          <MemoryCard
            memory={memory}
            can={{ screen: true, moderate: true, hasHelper, report: !isPrivate }}
            send={sendTo(memorialId)}
            action={`${href('/dashboard/waiting')}?${new URLSearchParams({ memorial: memorialId, ...(before && { before }) }).toString()}`}
          />
        </li>
      ))}
    </ul>
  );
}
