import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { MediaItem } from '~/features/media/media-item';
import { handoverLimits } from '~/features/sharing/handover/handover-limits';
import type { Language } from '~/lib/language/languages';
import { Alert } from '~/ui/alert';
import { DateField } from '~/ui/date-field';
import { TextField } from '~/ui/field';
import { LanguageField } from '~/ui/language-field';
import { ProgressBar } from '~/ui/progress-bar';
import { TextArea } from '~/ui/text-area';
import { nameTag, type PageFields } from '../page-fields';
import { Conflicts } from './conflicts';
import { KindField } from './kind-field';
import { PhotoField } from './photo-field';
import type { PageFormState } from './use-page-form';
import type { PageSender } from './use-page-sender';

interface Props {
  intent: 'prepare' | 'correct';
  /** Where it goes without scripts. */
  action: string;
  form: PageFormState;
  sender: PageSender;
  languages: readonly Language[];
  savedPhoto?: MediaItem | null;
  /** Its buttons. */
  children: ReactNode;
}

interface Bound {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (event: { target: { value: string } }) => void;
}

export function PageForm({
  intent,
  action,
  form,
  sender,
  languages,
  savedPhoto = null,
  children,
}: Props): ReactNode {
  const { ref, values, change } = form;
  const { failure, progress, photo } = sender;
  const bind = (name: keyof PageFields): Bound => ({
    name,
    value: values[name],
    error: values[name] === failure?.sent[name] ? failure.errors?.[name] : undefined,
    onChange: ({ target }) => change({ [name]: target.value }),
  });

  return (
    <form
      ref={ref}
      method="post"
      action={action}
      encType="multipart/form-data"
      noValidate
      onSubmit={sender.submit}
    >
      {/* What was typed while it is on its way would be cleared with the rest. */}
      <fieldset disabled={progress !== null} className="grid min-w-0 grid-cols-1 gap-4">
        <input type="hidden" name="intent" value={intent} />
        <input type="hidden" name="key" value={values.key} />
        <TextField
          label={t`Pet’s name`}
          aria-required
          autoComplete="off"
          autoCapitalize="words"
          {...bind('petName')}
        />
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-[minmax(0,4fr)_minmax(0,3fr)]">
          <KindField value={values.petType} onChange={(petType) => change({ petType })} />
          <DateField
            label={t`Date of passing`}
            {...bind('passingDate')}
            onPick={(passingDate) => change({ passingDate })}
          />
        </div>
        {intent === 'correct' && (
          <DateField
            label={t`Date of birth`}
            hint={t`Optional. A year is enough.`}
            {...bind('birthDate')}
            onPick={(birthDate) => change({ birthDate })}
          />
        )}
        <TextArea
          label={t`Note from the team`}
          hint={values.note.includes(nameTag) && t`${nameTag} becomes the pet’s name.`}
          rows={4}
          limit={handoverLimits.note}
          {...bind('note')}
        />
        <LanguageField
          label={t`Language of the card`}
          offered={languages}
          value={values.language}
          onChange={(language) => change({ language })}
        />
        <PhotoField form={form} sender={sender} saved={savedPhoto} error={failure?.errors?.photo} />
        {failure?.problem && <Alert scrollFor={failure}>{failure.problem}</Alert>}
        {failure?.conflicts && <Conflicts conflicts={failure.conflicts} />}
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">{children}</div>
      </fieldset>
      {photo && progress !== null && (
        <div className="mt-3">
          <ProgressBar label={t`Sending the photo`} percent={Math.round(progress * 100)} />
        </div>
      )}
    </form>
  );
}
