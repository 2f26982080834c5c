import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { fieldsOf } from '~/lib/browser/fetch-json';
import { focusOnceShown } from '~/lib/browser/focus-once-shown';
import { Alert } from '~/ui/alert';
import { TextField } from '~/ui/field';
import { TextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import type { Offering, OfferingKind } from '../candles-and-flowers/offering';
import type { OfferingWords } from '../candles-and-flowers/offering-words';
import { honeypotField, type Memory, type WallRights } from '../memories/memory';
import { describeFailure, type SendTribute, type TributeFailure } from '../tribute-reply';
import type { TributePage } from '../tribute-sender';
import { useSelectedTributes } from '../tribute-store';
import { useTributeEvent } from '../use-tribute-event';
import { checkDedication, maxLineLength } from './dedication';

interface Props {
  page: TributePage;
  offered: OfferingWords[];
  can: WallRights;
  send: SendTribute;
  /** What was left on this visit and has no name yet, latest first. */
  unnamed: Offering[];
  onUnnamed: (rest: Offering[]) => void;
  /** The server's error, when the form was submitted without scripts. */
  initialFailure: TributeFailure | undefined;
}

export function DedicationForm({
  page,
  offered,
  can,
  send,
  unnamed,
  onUnnamed,
  initialFailure,
}: Props): ReactNode {
  // The candle's key is kept with the words, so the form is still there after a reload. What is begun on a private
  // page is kept apart, where a visitor at the same device is never given it.
  const { fields, change, reset, attach } = useKeptFields(
    `${can.ownersOnly ? 'owners-dedication' : 'dedication'}.${page.memorialId}`,
    { name: page.writerName ?? '', text: '', begunFor: '' },
    { sent: initialFailure?.typed },
  );
  useTributeEvent('writerName', (name) => {
    if (!fields.name) change({ name });
  });
  const [failure, setFailure] = useState(initialFailure);
  const [sending, setSending] = useState(false);
  const [added, setAdded] = useState<Memory | null>();
  const isStillThere = useSelectedTributes(
    ({ dedications }) => dedications?.memories.some(({ id }) => id === added?.id),
    true,
  );

  const [begunKind, begunKey] = fields.begunFor.split(' ');
  const namingFor = (kind: string | undefined): OfferingWords['naming'] | undefined =>
    offered.find((one) => one.kind === kind)?.naming;
  // Words that were begun before the page changed its phase wait for the next offering.
  const offering =
    begunKey && namingFor(begunKind) ? { kind: begunKind as OfferingKind, key: begunKey } : unnamed[0];
  const words = namingFor(offering?.kind);
  const addedWords = namingFor(added?.offering);
  const outcome = added && addedWords && isStillThere && (
    <p id="dedication-added" tabIndex={-1} className="mt-4 text-center">
      <span>
        {added.status === 'waiting'
          ? t`Thank you. Others will see your name once the family has read it.`
          : addedWords.done}{' '}
      </span>
      <a href="#lights" className="link whitespace-nowrap">
        {addedWords.see}
      </a>
    </p>
  );
  const refusal = failure && !failure.errors && <Alert scrollFor={failure}>{describeFailure(failure)}</Alert>;
  if (!offering || !words) return refusal ? <div className="mt-4 w-full">{refusal}</div> : outcome;
  const { kind, key } = offering;
  const type = (typed: Partial<typeof fields>): void => {
    change({ ...typed, begunFor: `${kind} ${key}` });
  };

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const { errors } = checkDedication(fields);
    setFailure(errors ? { message: '', errors } : undefined);
    if (errors) {
      form.querySelector<HTMLElement>(`[name="${errors.name ? 'name' : 'text'}"]`)?.focus();
      return;
    }
    setSending(true);
    const reply = await send(fieldsOf(form));
    setSending(false);
    setFailure(reply.failure);
    // The words stay for the next candle, if this one cannot take them.
    if (reply.failure?.status === 409) change({ begunFor: '' });
    if (!reply.change) return;
    reset({ name: fields.name, text: '', begunFor: '' });
    onUnnamed(unnamed.filter((other) => other.kind !== kind));
    setAdded(reply.change.memory);
    focusOnceShown('dedication-added');
  }

  return (
    <>
      {outcome}
      <form
        ref={attach}
        method="post"
        action="#offerings"
        noValidate
        aria-labelledby="dedication-title"
        onSubmit={(event) => void submit(event)}
        className="card mt-4 grid w-full animate-appear grid-cols-1 gap-3 p-5 print:hidden"
      >
        <div ref={unnamed.length > 0 ? reveal : undefined} className="scroll-mb-6">
          <h2 id="dedication-title" key={kind} className="text-xl">
            {words.title}
          </h2>
          <p className="text-sm text-soft">{audienceNote(can)}</p>
        </div>
        <input type="hidden" name="intent" value="dedication" />
        <input type="hidden" name="offering" value={kind} />
        <input type="hidden" name="key" value={key} />
        {can.ownersOnly && <input type="hidden" name="ownersOnly" value="on" />}
        <input type="text" name={honeypotField} autoComplete="off" hidden />
        <TextField
          key={kind}
          label={words.label}
          name="name"
          autoComplete="name"
          aria-required
          value={fields.name}
          error={failure?.errors?.name}
          onChange={({ target }) => {
            type({ name: target.value });
          }}
        />
        <TextArea
          label={t({
            message: 'A line (optional)',
            comment: 'Label of a field for a short sentence to go with a candle, flower or heart',
          })}
          name="text"
          rows={3}
          readOnly={sending}
          limit={maxLineLength}
          value={fields.text}
          error={failure?.errors?.text}
          onChange={({ target }) => {
            type({ text: target.value });
          }}
        />
        {refusal}
        <div className="flex flex-wrap gap-2">
          <button className="button grow" disabled={sending}>
            {t`Add my name`}
          </button>
          <button
            type="button"
            className="button-quiet noscript:hidden"
            onClick={() => {
              change({ begunFor: '' });
              setFailure(undefined);
              onUnnamed([]);
            }}
          >
            {t`Not now`}
          </button>
        </div>
      </form>
    </>
  );
}

/** On a small phone the buttons are at the foot of the screen, and the form opens below it. */
function reveal(heading: HTMLElement | null): void {
  const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
  heading?.scrollIntoView({ block: 'nearest', behavior });
}

function audienceNote({ ownersOnly, skipApproval }: WallRights): string {
  if (ownersOnly)
    return t`You can add your name. It stays with the owners, until one of them chooses to show it.`;
  return skipApproval
    ? t`Nothing more is needed. If you add your name, visitors will see it.`
    : t`Nothing more is needed. If you add your name, it appears once the family has read it.`;
}
