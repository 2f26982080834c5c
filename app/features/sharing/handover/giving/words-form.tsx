import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { Alert } from '~/ui/alert';
import { TextField } from '~/ui/field';
import { TextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import { handoverLimits } from '../handover-limits';
import { keptWordsName, type GivingReply, type GivingView } from './giving';

/** Makes the link, or changes the words of the one that there is. */
export function WordsForm({ view, reply }: { view: GivingView; reply: GivingReply | undefined }): ReactNode {
  const { offer } = view;
  const busy = useNavigation().state !== 'idle';
  const { fields, change, attach, restored } = useKeptFields(
    keptWordsName(view.memorialId),
    offer?.words ?? { fromName: view.usualName, note: '' },
    { sent: reply?.typed },
  );
  const saved = reply?.newer ?? (offer?.status === 'expired' ? null : offer);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (restored) box.current?.closest('details')?.setAttribute('open', '');
  }, [restored]);

  return (
    <div ref={box}>
      <Form
        ref={attach}
        method="post"
        replace
        preventScrollReset={Boolean(saved)}
        className="grid grid-cols-1 gap-4"
      >
        {saved && <input type="hidden" name="wordsVersion" value={saved.wordsVersion} />}
        {saved && restored && <Alert tone="note">{t`Your changes are not saved yet.`}</Alert>}
        <TextField
          label={t`Who it is from`}
          name="fromName"
          autoComplete="name"
          value={fields.fromName}
          error={reply?.errors?.fromName}
          onChange={({ target }) => change({ fromName: target.value })}
        />
        <TextArea
          label={t`A note (optional)`}
          name="note"
          rows={4}
          limit={handoverLimits.note}
          hint={t`It is on the card too, and theirs to keep.`}
          value={fields.note}
          error={reply?.errors?.note}
          onChange={({ target }) => change({ note: target.value })}
        />
        {reply?.newer && (
          <Alert title={t`Other words were saved in another tab or on another device`} scrollFor={reply}>
            <blockquote dir="auto" className="written my-2 font-serif whitespace-pre-line">
              {[reply.newer.words.note, reply.newer.words.fromName].join('\n').trim()}
            </blockquote>
            <p>{t`To use yours in their place, save them now.`}</p>
          </Alert>
        )}
        {reply?.problem && reply.typed && <Alert scrollFor={reply}>{reply.problem}</Alert>}
        <button
          name="intent"
          value={saved ? 'save' : 'make'}
          disabled={busy}
          className="button sm:justify-self-start"
        >
          {saved ? t`Save these words` : t`Make a handover link`}
        </button>
        <p className="text-sm text-soft">
          {saved
            ? t`A card that you have printed still works, and keeps its earlier words.`
            : t`Nothing is sent, and nothing changes until someone accepts.`}
        </p>
      </Form>
    </div>
  );
}
