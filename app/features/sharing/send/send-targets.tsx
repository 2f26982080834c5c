import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { cleanText } from '~/lib/text';
import { copyText } from '~/ui/copy-text';

interface Props {
  link: string;
  message: string;
  petName: string;
  phase: Phase;
  onSent?: () => void;
}

const subjects: Record<Phase, (petName: string) => string> = {
  living: (petName) => t`With love for ${petName}`,
  memorial: (petName) => t`In loving memory of ${petName}`,
};

/** The ways to send a message with its link where there is no share sheet. */
export function SendTargets({ link, message, petName, phase, onSent }: Props): ReactNode {
  const whole = `${cleanText(message)}\n${link}`.trim();
  const body = encodeURIComponent(whole);
  const subject = encodeURIComponent(subjects[phase](petName));
  const target = 'button-outline px-2';
  return (
    <div role="group" aria-label={t`Ways to send it`} className="grid grid-cols-2 gap-2">
      <a
        href={`https://wa.me/?text=${body}`}
        target="_blank"
        rel="noreferrer"
        className={target}
        onClick={onSent}
      >
        WhatsApp
      </a>
      {/* An iPhone needs the ampersand, and Android the question mark. */}
      <a href={`sms:?&body=${body}`} className={target} onClick={onSent}>
        {t({ message: 'Text message', comment: 'On a button: send by SMS' })}
      </a>
      <a
        href={`mailto:?subject=${subject}&body=${body.replaceAll('%0A', '%0D%0A')}`}
        className={target}
        onClick={onSent}
      >
        {t({
          message: 'Email',
          context: 'way to send',
          comment: 'On a button beside WhatsApp and Text message',
        })}
      </a>
      <button
        type="button"
        className={`${target} noscript:hidden`}
        onClick={() => {
          void copyText(whole, {
            title: t`Message and link copied`,
            description: t`Paste them wherever your family will see them.`,
          });
          onSent?.();
        }}
      >
        {t({ message: 'Copy', context: 'clipboard', comment: 'Verb, on a button' })}
      </button>
    </div>
  );
}
