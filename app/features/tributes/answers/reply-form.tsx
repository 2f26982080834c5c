import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState, type ReactNode, type SubmitEvent } from 'react';
import { fieldsOf } from '~/lib/browser/fetch-json';
import { Alert } from '~/ui/alert';
import { TextField } from '~/ui/field';
import { TextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import type { Memory, WallRights } from '../memories/memory';
import { describeFailure, type SendTribute, type TributeFailure } from '../tribute-reply';
import type { TributePage } from '../tribute-sender';
import { setTributeState, tributeState, useSelectedTributes } from '../tribute-store';
import { checkReply, maxReplyLength } from './check-reply';

interface Props {
  page: TributePage;
  memory: Memory;
  can: WallRights;
  send: SendTribute;
  keptAs: string;
  initialFailure: TributeFailure | undefined;
  onClose: () => void;
}

export function ReplyForm({ page, memory, can, send, keptAs, initialFailure, onClose }: Props): ReactNode {
  const knownName = useSelectedTributes(({ writerName }) => writerName, page.writerName ?? '');
  const { fields, change, reset, attach } = useKeptFields(
    keptAs,
    { name: knownName, text: '', ownersOnly: '' },
    { sent: initialFailure?.typed },
  );
  const [asksName, setAsksName] = useState(!knownName || Boolean(initialFailure?.errors?.name));
  const [failure, setFailure] = useState(initialFailure);
  const [sending, setSending] = useState(false);
  const ownersOnly = can.ownersOnly || memory.ownersOnly || (fields.ownersOnly && fields.text);

  const moveWordsIfMemoryIsGone = useEffectEvent(() => {
    const isGone = tributeState().wall?.memories.every(({ id }) => id !== memory.id);
    // The wall's form would show what was meant for the owners to everyone.
    if (!isGone || !fields.text || (ownersOnly && !can.ownersOnly)) return;
    setTributeState({ strandedReply: fields.text });
    reset();
  });
  useEffect(
    () => () => {
      moveWordsIfMemoryIsGone();
    },
    [],
  );

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const { errors } = checkReply(fields);
    if (errors) {
      setFailure({ message: '', errors });
      return;
    }
    setSending(true);
    const reply = await send(fieldsOf(event.currentTarget));
    setSending(false);
    setFailure(reply.failure);
    if (reply.failure) return;
    reset();
    onClose();
  }

  return (
    <form
      ref={attach}
      method="post"
      action={`#memory-${memory.id}`}
      noValidate
      onSubmit={(event) => void submit(event)}
      className="mt-4 grid grid-cols-1 gap-3 print:hidden"
    >
      <input type="hidden" name="intent" value="reply" />
      <input type="hidden" name="replyTo" value={memory.id} />
      {ownersOnly && <input type="hidden" name="ownersOnly" value="on" />}
      <TextArea
        id={`reply-${memory.id}`}
        label={t`Your reply`}
        name="text"
        rows={3}
        readOnly={sending}
        limit={maxReplyLength}
        value={fields.text}
        error={failure?.errors?.text}
        onChange={({ target }) => {
          change({ text: target.value, ownersOnly: ownersOnly ? 'on' : '' });
        }}
      />
      {asksName ? (
        <TextField
          label={t`Your name`}
          name="name"
          autoComplete="name"
          value={fields.name}
          error={failure?.errors?.name}
          onChange={({ target }) => {
            change({ name: target.value });
          }}
        />
      ) : (
        <p className="written -my-2 text-sm text-soft">
          <input type="hidden" name="name" value={fields.name} />
          {t`From ${{ personName: fields.name }}.`}{' '}
          <button type="button" className="link-faint noscript:hidden" onClick={setAsksName.bind(null, true)}>
            {t({ message: 'Change', comment: 'Verb, on a button: change the name that signs a reply' })}
          </button>
        </p>
      )}
      {failure && !failure.errors && <Alert>{describeFailure(failure)}</Alert>}
      <div className="flex gap-2">
        <button className="button max-sm:grow" disabled={sending}>
          {t`Send reply`}
        </button>
        <button type="button" className="button-quiet noscript:hidden" onClick={onClose}>
          {t`Not now`}
        </button>
      </div>
      {(ownersOnly || !can.skipApproval) && (
        <p className="text-sm text-soft">
          {ownersOnly
            ? t`This stays with the owners, until one of them chooses to show it.`
            : t`The family reads each reply before it appears.`}
        </p>
      )}
    </form>
  );
}
