import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { focusOnceShown } from '~/lib/browser/focus-once-shown';
import { keptInput } from '~/lib/browser/kept-input';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { KeepFocusInPlace } from '~/ui/keep-focus-in-place';
import { showNotice } from '~/ui/toast';
import { useOnMount } from '~/ui/use-on-mount';
import { MemoryCard } from '../memories/memory-card';
import { Replies, type ListedMemoryProps } from '../memories/read-only-card';
import { useSteadyQueue } from '../memories/use-steady-queue';
import { describeFailure, type SendTribute } from '../tribute-reply';
import { useSelectedTributes } from '../tribute-store';
import { Heart } from './heart';
import { ReplyForm } from './reply-form';

/** A memory's replies and heart, and the buttons that add them. */
export function Answers({ page, memory, can, send, reportPath, replying }: ListedMemoryProps): ReactNode {
  const { id, status, loved, photos, photosInAlbum, replies = [] } = memory;
  const [isReplying, setReplying] = useState(Boolean(replying));
  const [problem, setProblem] = useState<string>();
  const [isInAlbum, setInAlbum] = useState(false);
  const { queue, hold } = useSteadyQueue(replies, () => true);
  const hasJustWritten = useSelectedTributes(({ timesWritten }) => timesWritten, 0) > 0;
  const canAnswer = can.write && (can.isFamily || memory.mine);
  const canReply = canAnswer && status === 'approved';
  // What is begun for the owners alone is kept apart, where no one else at the same device is given it.
  const keptAs = `${can.moderate ? 'owners-reply' : 'reply'}.${id}`;
  useOnMount(() => {
    if (canReply && keptInput<{ text?: string }>(keptAs).read()?.text) setReplying(true);
  });

  async function act(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const intent = (event.nativeEvent.submitter as HTMLButtonElement).value;
    if (intent === id) {
      setReplying(true);
      focusOnceShown(`reply-${id}`);
      return;
    }
    const reply = await send({ intent, memory: id });
    setProblem(reply.failure && describeFailure(reply.failure));
    if (!intent.endsWith('add-to-album') || reply.failure) return;
    const isAdded = intent === 'add-to-album';
    setInAlbum(isAdded);
    showNotice({ title: isAdded ? t`Added to the album` : t`Taken out of the album` });
  }

  const sendForReply: SendTribute = (form) => {
    // A reply that a helper hides leaves their wall, but its card must stay to offer Undo.
    if (!can.moderate && form.intent === 'hide') hold(form.memory ?? '');
    return send(form);
  };

  return (
    <>
      <Replies to={memory}>
        {queue.map((reply) => (
          <MemoryCard
            key={reply.id}
            isNested
            phase={page.phase}
            memory={reply}
            send={sendForReply}
            {...{ can, reportPath }}
          />
        ))}
      </Replies>
      {loved && !can.moderate && <Heart />}
      {canReply && isReplying && (
        <KeepFocusInPlace>
          <ReplyForm
            {...{ page, memory, can, send, keptAs }}
            initialFailure={replying?.failure}
            onClose={() => {
              setReplying(false);
              focusOnceShown(`memory-${id}`);
            }}
          />
        </KeepFocusInPlace>
      )}
      {/* It keeps its room while a memory waits or is hidden, so that a decision moves nothing. */}
      {canAnswer && (can.screen || canReply) && (
        <form
          method="post"
          onSubmit={(event) => void act(event)}
          className={clsx('-mx-3 mt-2 -mb-2 flex flex-wrap print:hidden', !canReply && 'invisible')}
        >
          <input type="hidden" name="memory" value={id} />
          {can.moderate && (
            <button
              name="intent"
              value={loved ? 'unlove' : 'love'}
              aria-pressed={Boolean(loved)}
              className="button-quiet gap-1.5"
            >
              <Icon name="heart" className={clsx('size-5', loved && 'fill-current')} />
              {t({ message: 'Heart', comment: 'On a button with which an owner marks a memory as loved' })}
            </button>
          )}
          {!isReplying && !memory.noReply && (
            <button
              formMethod="get"
              formAction={`#memory-${id}`}
              name="reply"
              value={id}
              className="button-quiet"
            >
              {t({ message: 'Reply', comment: 'Verb, on a button' })}
            </button>
          )}
          {hasJustWritten && memory.mine && !can.moderate && (
            <a href="#follow" className="button-quiet">
              {t`Email me about replies`}
            </a>
          )}
          {can.isFamily && photos && !memory.ownersOnly && (
            <button
              name="intent"
              value="add-to-album"
              disabled={isInAlbum || photosInAlbum}
              className="button-quiet"
            >
              <span key={String(isInAlbum || photosInAlbum)}>
                {isInAlbum || photosInAlbum ? t`In the album` : t`Add to the album`}
              </span>
            </button>
          )}
          {isInAlbum && (
            <button
              name="intent"
              value="undo-add-to-album"
              aria-label={t`Undo adding to the album`}
              className="button-quiet"
            >
              {t`Undo`}
            </button>
          )}
        </form>
      )}
      {problem && <FieldError>{problem}</FieldError>}
    </>
  );
}
