import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { announceToScreenReader } from '~/ui/announce-to-screen-reader';
import { FieldError } from '~/ui/field';
import { describeFailure, type SendTribute } from '../tribute-reply';
import type { Memory, WallRights } from './memory';
import { MemoryButtons } from './memory-buttons';
import { MemoryContent } from './memory-content';
import { cardClass } from './read-only-card';
import { removalWordsFor } from './removal-words';

interface Props {
  memory: Memory;
  phase: Phase;
  can: Pick<WallRights, 'screen' | 'moderate' | 'hasHelper' | 'report'>;
  send: SendTribute;
  /** Where its buttons post without scripts, when that is not the page it is on. */
  action?: string;
  reportPath?: string | undefined;
  /** It is shown inside the card of the memory that it answers. */
  isNested?: boolean;
  /** Its heart and replies, and the buttons that add them. */
  children?: ReactNode;
}

function outcomes(): Record<string, string> {
  return {
    approve: t({ message: 'Approved', comment: 'A memory, reply or name that was just approved' }),
    hide: t`Hidden from visitors`,
    show: t`Visitors can see it`,
  };
}

const headings = { wall: 'wall-title', dedications: 'lights-title' };

/** A decision made on this card, with the memory as it was before. */
interface Decision {
  intent: string;
  outcome: string;
  undo: string | undefined;
  before: Memory;
}

/** After a decision the card keeps its place and its size, and offers Undo. */
export function MemoryCard({
  memory: latest,
  phase,
  can,
  send,
  action,
  reportPath,
  isNested,
  children,
}: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const [lastDecision, setDecision] = useState<Decision>();
  const [sending, setSending] = useState<Memory>();
  const decision = lastDecision && stillStands(lastDecision, latest) ? lastDecision : undefined;
  const frozen = decision?.before ?? sending ?? latest;
  const memory = { ...latest, status: frozen.status, ownersOnly: frozen.ownersOnly };
  const { id, status, offering, replyTo = '' } = memory;
  const list = offering ? 'dedications' : 'wall';
  const content = (
    <>
      <MemoryContent {...{ memory, phase, reportPath }} canReport={Boolean(can.report)} />
      {children}
    </>
  );
  const badge = badgeFor(memory);
  // Collapsed for a moderator when it may be cruel: it was hidden, or a helper has yet to screen it.
  const collapsed = can.moderate && (status === 'hidden' || (status === 'waiting' && can.hasHelper));

  async function submitAction(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (sending) return;
    const intent = (event.nativeEvent.submitter as HTMLButtonElement).value;
    const outcome = outcomes()[intent];
    setSending(memory);
    const { failure, undo } = await send({
      intent,
      memory: id,
      replyTo,
      list,
      seenStatus: status,
      undo: decision?.undo ?? '',
    });
    setSending(undefined);
    setProblem(failure && describeFailure(failure));
    const isDeleted = !failure && !outcome && intent !== 'undo';
    if (intent === 'undo' && failure?.message) setDecision(undefined);
    if (!failure) {
      setDecision(outcome ? { intent, outcome, undo, before: memory } : undefined);
      announceToScreenReader(
        outcome ??
          (isDeleted
            ? removalWordsFor(memory, phase).done
            : t({ message: 'Undone', comment: 'Read out after Undo' })),
      );
    }
    requestAnimationFrame(() => {
      document.getElementById(isDeleted ? headings[list] : `memory-${id}`)?.focus({ preventScroll: true });
    });
  }

  return (
    <article
      id={`memory-${id}`}
      tabIndex={-1}
      className={clsx(cardClass(memory, isNested), badge && !decision && 'border-dashed border-field')}
    >
      {badge && (
        <p key={decision?.outcome ?? badge} className="badge mb-3">
          {decision?.outcome ?? badge}
        </p>
      )}
      {collapsed ? (
        <details>
          <summary className="py-2 text-soft">
            {status === 'hidden' ? t`Read it anyway` : t`Leave this for your helper, or read it now`}
          </summary>
          {content}
        </details>
      ) : (
        content
      )}
      {(can.moderate || memory.mine || (can.screen && status === 'waiting')) && (
        <form
          method="post"
          action={action}
          onSubmit={(event) => void submitAction(event)}
          className={clsx(
            'flex flex-wrap items-center gap-1 print:hidden',
            !isNested && 'mt-3 border-t border-line pt-2',
            // Once nothing is to be decided, these are quieter than the ways to answer.
            !badge &&
              '[&_.button-quiet]:text-sm [&_.button-quiet]:font-normal [&_.button-quiet]:text-soft [&>input+:not(input)]:-ms-3',
            !offering && '-mb-2',
          )}
        >
          <input type="hidden" name="memory" value={id} />
          <input type="hidden" name="list" value={list} />
          {replyTo && <input type="hidden" name="replyTo" value={replyTo} />}
          <input type="hidden" name="seenStatus" value={status} />
          <MemoryButtons
            memory={memory}
            phase={phase}
            can={can}
            decided={decision && { intent: decision.intent, canUndo: Boolean(decision.undo) }}
          />
          {decision && !badge && (
            <p className="badge ms-auto">
              {t({ message: 'Hidden', comment: 'A memory or name that was just hidden from visitors' })}
            </p>
          )}
        </form>
      )}
      {problem && <FieldError>{problem}</FieldError>}
    </article>
  );
}

/** False once someone else has made a later decision. */
function stillStands({ intent, before }: Decision, { status }: Memory): boolean {
  return status === before.status || status === (intent === 'hide' ? 'hidden' : 'approved');
}

function badgeFor({ status, ownersOnly }: Memory): string | undefined {
  if (status === 'approved') return ownersOnly && t`Only for the owners`;
  return status === 'waiting' ? t`Waiting for approval` : t`Hidden from visitors`;
}
