import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { fieldsOf } from '~/lib/browser/fetch-json';
import { focusOnceShown } from '~/lib/browser/focus-once-shown';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { TextField } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { TextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import type { Memory } from '../memories/memory';
import { describeFailure, type TributeFailure } from '../tribute-reply';
import { tributeSender, type TributePage } from '../tribute-sender';
import { useSelectedTributes } from '../tribute-store';
import { useTributeEvent } from '../use-tribute-event';
import { maxReplyLength } from './check-reply';

interface Props {
  page: TributePage;
  thanks: Memory | undefined;
  /** The server's error, when the form was submitted without scripts. */
  failure: TributeFailure | undefined;
}

const readyThanks: Record<Phase, (name: string) => string> = {
  living: (name) => t`Thank you all for loving ${{ petName: name }} with us. Your stories make us smile.`,
  memorial: (name) =>
    t`Thank you all for remembering ${{ petName: name }} with us. It has helped more than you know.`,
};

export default function ThankEveryone({ page, failure, ...rendered }: Props): ReactNode {
  const thanks =
    useSelectedTributes(({ wall }) => wall && (wall.thanks ?? false), rendered.thanks ?? false) || undefined;
  const [done, setDone] = useState<string>();
  return (
    <div id="thank" className="page-narrow page-section print:hidden">
      <details key={done} open={Boolean(failure) && !done} suppressHydrationWarning>
        <summary role="button" className="button-outline mx-auto flex w-fit">
          <Icon name="heart" />
          <span key={thanks?.id}>{thanks ? t`Change your thanks` : t`Thank everyone`}</span>
        </summary>
        <ThanksForm
          key={thanks?.text}
          {...{ page, thanks }}
          initialFailure={done ? undefined : failure}
          onDone={(outcome) => {
            setDone(outcome);
            focusOnceShown('thank-outcome');
          }}
        />
      </details>
      <p id="thank-outcome" tabIndex={-1} role="status" className="mt-3 text-center empty:mt-0">
        {done && (
          <span key={done} ref={bringIntoView}>
            {done}
          </span>
        )}
      </p>
    </div>
  );
}

/** The form closes as the note appears above, which can leave this under the header. */
function bringIntoView(outcome: HTMLElement | null): void {
  outcome?.scrollIntoView({ block: 'center', behavior: 'instant' });
}

function ThanksForm({
  page,
  thanks,
  initialFailure,
  onDone,
}: Omit<Props, 'failure'> & {
  initialFailure: TributeFailure | undefined;
  onDone: (done: string) => void;
}): ReactNode {
  const ready = readyThanks[page.phase](page.petName);
  const { fields, change, reset, attach } = useKeptFields(
    // eslint-disable-next-line lingui/no-unlocalized-strings -- A storage key.
    `thanks.${page.memorialId}`,
    { name: thanks?.name ?? page.writerName ?? '', text: thanks?.text ?? ready },
    { sent: initialFailure?.typed },
  );
  useTributeEvent('writerName', (name) => {
    if (!fields.name) change({ name });
  });
  const [failure, setFailure] = useState(initialFailure);
  const [sending, setSending] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const intent = (event.nativeEvent.submitter as HTMLButtonElement).value;
    setSending(true);
    const reply = await tributeSender(page, 'wall')({ ...fieldsOf(event.currentTarget), intent });
    setSending(false);
    setFailure(reply.failure);
    if (reply.failure) return;
    reset(fields);
    onDone(reply.done ?? t`Your note is removed.`);
  }

  return (
    <form
      ref={attach}
      method="post"
      action="#thank"
      noValidate
      onSubmit={(event) => void submit(event)}
      className="card mt-4 grid grid-cols-1 gap-4 p-5 sm:p-7"
    >
      <input type="hidden" name="replyTo" value={page.memorialId} />
      <input type="hidden" name="memory" value={thanks?.id ?? ''} />
      <TextArea
        label={t({ message: 'Your thanks', comment: 'Label of the field for a thank-you note' })}
        name="text"
        rows={4}
        limit={maxReplyLength}
        value={fields.text}
        onChange={({ target }) => {
          change({ text: target.value });
        }}
      />
      <TextField
        label={t({ message: 'Signed', comment: 'Label of the field for the name that signs a note' })}
        name="name"
        value={fields.name}
        onChange={({ target }) => {
          change({ name: target.value });
        }}
      />
      <p className="text-sm text-soft">
        {thanks
          ? t`A change is shown on the page, and is not emailed.`
          : t`It goes at the top of the wall, and by email to everyone who asked to hear.`}
      </p>
      {failure && <Alert>{describeFailure(failure)}</Alert>}
      <div className="flex flex-wrap gap-2">
        <button name="intent" value="thanks" disabled={sending} className="button max-sm:grow">
          {thanks ? t`Save the note` : t`Send my thanks`}
        </button>
        {thanks && (
          <ConfirmButton
            name="intent"
            value="delete"
            className="button-quiet"
            question={t`Remove your note?`}
            detail={t`It leaves the page. An email that was sent cannot be taken back.`}
            confirmLabel={t`Yes, remove`}
          >
            {t`Remove the note`}
          </ConfirmButton>
        )}
      </div>
    </form>
  );
}
