import clsx from 'clsx';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { unexpectedError } from '~/lib/notice';
import { announceToScreenReader } from '~/ui/announce-to-screen-reader';
import { FieldError } from '~/ui/field';
import { LocalDate } from '~/ui/local-date';
import { MemoryPhotos } from '../memory-photos/memory-photos';
import type { SendTribute } from '../tribute-reply';
import type { Memory, WallRights } from './memory';
import { MemoryButtons } from './memory-buttons';

interface Props {
  memory: Memory;
  can: Pick<WallRights, 'screen' | 'moderate' | 'hasHelper'>;
  send: SendTribute;
  /** Where its buttons post without scripts, when that is not the page it is on. */
  action?: string;
  reportPath?: string | undefined;
}

const outcomes: Record<string, string> = { approve: 'approved', hide: 'hidden' };

export function MemoryCard({ memory, can, send, action, reportPath }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const { id, status } = memory;
  // Collapsed for a moderator when it may be cruel: it was hidden, or a helper has yet to screen it.
  const collapsed = can.moderate && (status === 'hidden' || (status === 'waiting' && can.hasHelper));

  async function submitAction(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const intent = (event.nativeEvent.submitter as HTMLButtonElement).value;
    const { failure } = await send({ intent, memory: id });
    if (!failure) announceToScreenReader(`Memory ${outcomes[intent] ?? 'deleted'}`);
    setProblem(failure && (failure.message || unexpectedError));
    requestAnimationFrame(() => {
      // A deleted card may not have left the page yet.
      const card = failure || intent in outcomes ? document.getElementById(`memory-${id}`) : null;
      (card ?? document.getElementById('wall-title'))?.focus({
        preventScroll: true,
      });
    });
  }

  return (
    <article
      id={`memory-${id}`}
      tabIndex={-1}
      className={clsx('card p-5 sm:px-7', status !== 'approved' && 'border-dashed border-field')}
    >
      {status !== 'approved' && (
        <p key={status} className="badge mb-3">
          {status === 'waiting' ? 'Waiting for approval' : 'Hidden from visitors'}
        </p>
      )}
      {collapsed ? (
        <details>
          <summary className="py-2 text-soft">
            {status === 'hidden' ? 'Read it anyway' : 'Leave this for your helper, or read it now'}
          </summary>
          <MemoryContent memory={memory} reportPath={reportPath} />
        </details>
      ) : (
        <MemoryContent memory={memory} reportPath={reportPath} />
      )}
      <form
        method="post"
        action={action}
        onSubmit={(event) => void submitAction(event)}
        className="mt-3 -mb-2 hidden flex-wrap gap-1 border-t border-line pt-2 has-[button]:flex"
      >
        <input type="hidden" name="memory" value={id} />
        <MemoryButtons memory={memory} can={can} />
      </form>
      {problem && <FieldError>{problem}</FieldError>}
    </article>
  );
}

function MemoryContent({ memory, reportPath }: Pick<Props, 'memory' | 'reportPath'>): ReactNode {
  return (
    <>
      <p dir="auto" className="written font-serif">
        {memory.text}
      </p>
      {memory.photos && <MemoryPhotos photos={memory.photos} from={memory.name} />}
      <p className="mt-3 flex flex-wrap items-baseline gap-x-3">
        <bdi className="written font-semibold">{memory.name}</bdi>
        <LocalDate time={memory.createdAt} className="text-sm text-soft" />
        {reportPath && (
          <a
            href={`${reportPath}?memory=${memory.id}`}
            rel="nofollow"
            aria-label={`Report the memory from ${memory.name}`}
            className="link-faint -my-3 ml-auto"
          >
            Report
          </a>
        )}
      </p>
    </>
  );
}
