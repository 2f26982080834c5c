import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { href, useFetcher } from 'react-router';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { TextField } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useKeptFields } from '~/ui/use-kept-fields';
import { PhotoImage } from '../../photo-image';
import type { OwnAdditions } from '../album';

interface Props {
  memorialId: string;
  own: OwnAdditions;
}

/** Asks a relative's name once. It is saved as soon as they move on, such as to choose photos. */
export function SignAdditions({ memorialId, own }: Props): ReactNode {
  const fetcher = useFetcher<string>();
  const [knownName] = useState(own.name);
  // Only a name from this visit is corrected. An earlier one may be someone else's, on a shared device.
  const corrected = own.name === knownName ? '' : own.name;
  const { fields, change, attach } = useKeptFields(`album-name.${memorialId}`, { name: '' });
  const action = href('/memorial/:id/album/mine', { id: memorialId });
  const sign = (name: string): void =>
    void fetcher.submit({ intent: 'sign', name, corrected }, { method: 'post', action });

  // An upload that began before the name was saved arrives unsigned.
  const unsigned = own.name && own.items.find(({ addedBy }) => !addedBy)?.id;
  const signLate = useEffectEvent(sign.bind(null, own.name));
  useEffect(() => {
    if (unsigned) signLate();
  }, [unsigned]);

  const lacksName = !own.name && own.items.length > 0;
  const form = (
    <fetcher.Form
      ref={attach}
      method="post"
      action={action}
      className="mx-auto mb-4 flex max-w-md items-start gap-3"
    >
      <input type="hidden" name="intent" value="sign" />
      <input type="hidden" name="corrected" value={corrected} />
      <div className="min-w-0 flex-1">
        <TextField
          label={t`Your name`}
          name="name"
          autoComplete="name"
          hint={
            <span key={own.name}>
              {own.name && !knownName
                ? t`What you add is from ${{ personName: own.name }}.`
                : t`It goes on what you add here.`}
            </span>
          }
          value={fields.name}
          error={
            fetcher.data ||
            (lacksName ? t`Please add your name, so that the family knows who these are from.` : undefined)
          }
          onChange={({ target }) => {
            change({ name: target.value });
          }}
          onBlur={() => {
            if (fields.name && fields.name !== own.name) sign(fields.name);
          }}
        />
      </div>
      <button className="button-outline mt-[2.175rem]">{t`Save`}</button>
    </fetcher.Form>
  );
  if (!knownName) return form;
  return (
    <details className="mb-2">
      <summary className="written list-none py-2.5 text-center text-soft [&::-webkit-details-marker]:hidden">
        <span key={own.name}>{t`You are adding as ${{ personName: own.name }}.`} </span>
        <span className="link">{t({ message: 'Change', comment: 'Verb, on a button' })}</span>
      </summary>
      {form}
    </details>
  );
}

export function OwnAdditionList({ memorialId, own: { items } }: Props): ReactNode {
  const fetcher = useFetcher<string>();
  if (items.length === 0) return null;
  return (
    <details className="card mx-auto w-full max-w-2xl px-5">
      <summary className="py-3 font-semibold text-accent">{t`What you added`}</summary>
      {fetcher.data && <Alert scrollFor={fetcher.data}>{fetcher.data}</Alert>}
      <ul className="divide-y divide-line border-t border-line">
        {items.map((item) => (
          <li key={item.id}>
            <fetcher.Form
              method="post"
              action={href('/memorial/:id/album/mine', { id: memorialId })}
              className="flex items-center gap-3 py-2"
            >
              <input type="hidden" name="item" value={item.id} />
              <span className="relative grid size-14 shrink-0 place-items-center overflow-hidden rounded-xl bg-tint text-accent">
                {item.kind === 'photo' && !item.veiled ? (
                  <PhotoImage photo={item} alt="" sizes="56px" className="size-14 object-contain" />
                ) : (
                  <Icon name={item.kind === 'audio' ? 'microphone' : (item.kind ?? 'photo')} />
                )}
              </span>
              <span className="min-w-0 flex-1 truncate text-sm">{item.filename}</span>
              <ConfirmButton
                name="intent"
                value="withdraw"
                aria-label={t`Remove ${{ fileName: item.filename }}`}
                className="button-quiet"
                question={t`Remove this from the album?`}
                detail={t`It will be gone for good.`}
                confirmLabel={t`Yes, remove`}
              >
                {t`Remove`}
              </ConfirmButton>
            </fetcher.Form>
          </li>
        ))}
      </ul>
    </details>
  );
}
