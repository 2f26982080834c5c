import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { FirstNameField } from '~/features/accounts/settings/first-name-field';
import { memorialPath } from '~/features/memorials/memorial-path';
import { postJson } from '~/lib/browser/fetch-json';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { HydrationSafeTextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import { useOnMount } from '~/ui/use-on-mount';
import { SendTargets } from './send-targets';
import { readyMessage, type SendDetails } from './send-to-family';

interface Props {
  details: SendDetails;
  /** The button that closes the sheet. */
  close: ReactNode;
  onSent: () => void;
}

/** Without scripts it posts to "Family and sharing", which shows the link and the ways to send it. */
export function SendForm({ details, close, onSent }: Props): ReactNode {
  const { memorialId, petName, phase, request, needsPassword, asksName } = details;
  const { fields, change, attach } = useKeptFields(`send.${memorialId}.${request}`, {
    message: readyMessage(request, petName),
  });
  const [link, setLink] = useState(details.link);
  const [problem, setProblem] = useState<string>();
  const [showsTargets, setShowsTargets] = useState(false);

  async function fetchLink(): Promise<string | null> {
    const reply = await postJson<{ link: string }>(
      memorialPath(memorialId, 'send'),
      new URLSearchParams({ intent: 'link' }),
    );
    setProblem(reply.ok ? undefined : reply.message);
    if (reply.ok) setLink(reply.data.link);
    return reply.ok ? reply.data.link : null;
  }
  // Safari opens its share sheet only straight after a tap, so the link must be here first. One that came with the
  // page may have been revoked since.
  useOnMount(() => void fetchLink());

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const url = link ?? (await fetchLink());
    if (!url) return;
    setProblem(undefined);
    try {
      await navigator.share({ text: fields.message, url });
      onSent();
    } catch (error) {
      // Anything but closing the sheet means that this browser has none, or would not open it.
      if ((error as Error).name !== 'AbortError') setShowsTargets(true);
    }
  }

  return (
    <form
      ref={attach}
      id="send-form"
      method="post"
      action={memorialPath(memorialId, 'sharing')}
      onSubmit={(event) => void send(event)}
      className="grid grid-cols-1 gap-3"
    >
      <input type="hidden" name="intent" value="send" />
      <div className="relative">
        <HydrationSafeTextArea
          id="send-message"
          name="message"
          aria-label={t`Your message, which you can change`}
          rows={2}
          className="input field-sizing-content max-h-36 resize-none bg-tint py-2.5 pe-9 leading-snug"
          value={fields.message}
          onChange={({ target }) => {
            change({ message: target.value });
          }}
        />
        <Icon name="pencil" className="pointer-events-none absolute end-3 bottom-3 size-4.5 text-accent" />
      </div>
      {asksName && <FirstNameField hint={t`It tells them who is asking, and is shown on your pages.`} />}
      {needsPassword && (
        <p className="text-sm text-soft">{t`They will need the page’s password too, so be sure to tell them.`}</p>
      )}
      {showsTargets && link ? (
        <SendTargets {...{ link, petName, phase, onSent }} message={fields.message} />
      ) : null}
      {problem && <FieldError>{problem}</FieldError>}
      <div className="flex flex-wrap justify-center gap-2">
        {!showsTargets && (
          <button className="button grow px-4">
            <Icon name="send" />
            {t`Send to family`}
          </button>
        )}
        {close}
      </div>
      <p className="-mt-1 text-sm leading-snug text-soft">{t`With this link, they can add without approval.`}</p>
    </form>
  );
}
