import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { TextField } from '~/ui/field';
import { MessagePage } from '~/ui/message-page';

export interface CodeReply {
  message: string;
  typed?: string;
}

/** The card may be for a living pet, so nothing here speaks of loss. */
export function CodePage({ reply }: { reply: CodeReply | undefined }): ReactNode {
  const busy = useNavigation().state !== 'idle';
  return (
    <MessagePage title={t`A page was made for you`}>
      <p className="text-lg text-soft">{t`Type the code from your card to see it.`}</p>
      <Form method="post" className="mt-2 grid w-full max-w-sm grid-cols-1 gap-4 text-start">
        <TextField
          label={t`Code`}
          name="code"
          hint={t`Capitals and dashes do not matter. You can also paste a link.`}
          error={reply?.message}
          defaultValue={reply?.typed}
          className="input min-h-14 text-center text-xl tracking-widest"
          dir="ltr"
          required
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
        />
        <button disabled={busy} className="button">{t`See the page`}</button>
      </Form>
    </MessagePage>
  );
}
