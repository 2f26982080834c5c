import { plural, t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { handoverLimits } from '~/features/sharing/handover/handover-limits';
import { FieldError, TextField } from '~/ui/field';
import { TextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import { IntentForm } from '../../intent-form';
import type { DeskPageReply, DeskPageView } from './page-view';

export function SignForm({
  page,
  reply,
}: {
  page: DeskPageView;
  reply: DeskPageReply | undefined;
}): ReactNode {
  const blank = { name: page.signerName, text: '' };
  const { fields, change, reset, attach } = useKeptFields(`desk-line.${page.id}`, blank, {
    sent: reply?.line?.sent,
  });
  const isAdded = reply !== undefined && !reply.line && !reply.problem;

  const clearIfAdded = useEffectEvent(() => {
    if (isAdded) reset();
  });
  useEffect(() => {
    clearIfAdded();
  }, [reply]);

  return (
    <section aria-labelledby="sign" className="rounded-2xl bg-tint p-4 sm:p-5">
      <h2 id="sign" className="text-xl">{t`Sign the card`}</h2>
      <p key={page.printedAt} className="mb-3 text-sm text-soft">
        {page.printedAt
          ? t`This card has already been printed. A new line reaches the page, and the card too if you print it again.`
          : plural({ count: handoverLimits.lines }, { other: 'Up to # of you can each add a line.' })}
      </p>
      <IntentForm fields={{ intent: 'sign' }} className="grid grid-cols-1 gap-3">
        <TextArea
          label={t({ message: 'Your line', comment: 'A few words of sympathy, signed on a card' })}
          name="text"
          rows={2}
          limit={handoverLimits.line}
          value={fields.text}
          error={reply?.line?.errors.text}
          onChange={(event) => change({ text: event.target.value })}
        />
        <TextField
          ref={attach}
          label={t`Your name`}
          name="name"
          aria-required
          autoComplete="off"
          value={fields.name}
          error={reply?.line?.errors.name}
          onChange={(event) => change({ name: event.target.value })}
        />
        <div className="flex flex-wrap items-center gap-x-4">
          <button className="button-outline">{t`Add my line`}</button>
          <p role="status" className="text-sm text-soft">
            {isAdded && <span>{t`Your line is on the card.`}</span>}
          </p>
        </div>
        {reply?.problem && <FieldError>{reply.problem}</FieldError>}
      </IntentForm>
    </section>
  );
}
