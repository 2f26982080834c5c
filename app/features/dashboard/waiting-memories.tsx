import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { href, useRevalidator, useSearchParams } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { MemoryCard } from '~/features/tributes/memories/memory-card';
import { useSteadyQueue } from '~/features/tributes/memories/use-steady-queue';
import { sendTributeTo } from '~/features/tributes/send-tribute';
import type { SendTribute } from '~/features/tributes/tribute-reply';
import { showNotice } from '~/ui/toast';
import { dashboardWording } from './dashboard-wording';
import { moderationNotices } from './moderation-notices';
import type { ModerationQueue } from './read-moderation-queue.server';

export function WaitingMemories({
  queue: { waiting },
  phase: dashboardPhase,
}: {
  queue: ModerationQueue;
  phase: Phase;
}): ReactNode {
  const { revalidate } = useRevalidator();
  const before = useSearchParams()[0].get('before');
  const { queue, hold } = useSteadyQueue(
    waiting.map((entry) => ({ ...entry, id: entry.memory.id })),
    () => true,
  );

  function sendTo(memorialId: string, phase: Phase): SendTribute {
    return async (form) => {
      if (form.intent !== 'delete') hold(form.memory ?? '');
      const reply = await sendTributeTo(memorialId)(form);
      if (reply.failure) return reply;
      if (form.intent === 'delete') showNotice(moderationNotices(phase).delete);
      void revalidate();
      return reply;
    };
  }

  if (queue.length === 0) {
    return <p className="card p-5 text-soft sm:px-7">{t`Nothing is waiting for you.`}</p>;
  }
  return (
    <ul aria-label={dashboardWording(dashboardPhase).waiting} className="grid grid-cols-1 gap-5">
      {queue.map(({ memory, memorialId, petName, phase, hasHelper, isPrivate }) => (
        <li key={memory.id}>
          <p className="mb-1.5 truncate px-1 text-soft">
            {memory.replyTo ? (
              <Trans>
                A reply, for <bdi className="font-semibold text-ink">{petName}</bdi>
              </Trans>
            ) : (
              <Trans>
                For <bdi className="font-semibold text-ink">{petName}</bdi>
              </Trans>
            )}
          </p>

          <MemoryCard
            memory={memory}
            phase={phase}
            can={{ screen: true, moderate: true, hasHelper, report: !isPrivate }}
            send={sendTo(memorialId, phase)}
            action={`${href('/dashboard/waiting')}?${new URLSearchParams({ memorial: memorialId, ...(before && { before }) }).toString()}`}
          />
        </li>
      ))}
    </ul>
  );
}
