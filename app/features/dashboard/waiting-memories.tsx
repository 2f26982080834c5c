import type { ReactNode } from 'react';
import { href, useRevalidator, useSearchParams } from 'react-router';
import { CanReportContext } from '~/features/media/viewer/can-report-context';
import { MemoryCard } from '~/features/tributes/memories/memory-card';
import { sendTributeTo } from '~/features/tributes/send-tribute';
import type { SendTribute } from '~/features/tributes/tribute-reply';
import { showNotice } from '~/ui/toast';
import { moderationNotices } from './moderation-notices';
import type { ModerationQueue } from './read-moderation-queue.server';

export function WaitingMemories({ queue }: { queue: ModerationQueue }): ReactNode {
  const { revalidate } = useRevalidator();
  const before = useSearchParams()[0].get('before');

  function sendTo(memorialId: string): SendTribute {
    return async (form) => {
      const reply = await sendTributeTo(memorialId)(form);
      if (reply.failure) return reply;
      const notice = moderationNotices.get(form.intent ?? '');
      if (notice) showNotice({ ...notice, id: 'moderation' });
      await revalidate();
      return reply;
    };
  }

  if (queue.waiting.length === 0) {
    return <p className="card p-5 text-soft sm:px-7">Nothing is waiting for you.</p>;
  }
  return (
    <ul aria-label="Waiting memories" className="grid grid-cols-1 gap-5">
      {queue.waiting.map(({ memory, memorialId, petName, hasHelper, isPrivate }) => (
        <li key={memory.id}>
          <p className="mb-1.5 truncate px-1 text-soft">
            For <bdi className="font-semibold text-ink">{petName}</bdi>
          </p>
          <CanReportContext value={!isPrivate}>
            <MemoryCard
              memory={memory}
              can={{ screen: true, moderate: true, hasHelper }}
              send={sendTo(memorialId)}
              action={`${href('/dashboard/waiting')}?${new URLSearchParams({ memorial: memorialId, ...(before && { before }) }).toString()}`}
            />
          </CanReportContext>
        </li>
      ))}
    </ul>
  );
}
