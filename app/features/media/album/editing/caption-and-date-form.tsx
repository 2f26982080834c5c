import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate } from '~/lib/dates/partial-date';
import { DateField } from '~/ui/date-field';
import { TextField } from '~/ui/field';
import { KeptNote } from '~/ui/kept-note';
import { TextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import {
  arrangeQueryString,
  captionLimit,
  keptCaptionName,
  type AlbumReply,
  type OwnAlbumItem,
} from '../album';
import { ItemChangeForm } from './item-change-form';
import type { AlbumChange } from './use-album-change';

interface Props {
  item: OwnAlbumItem;
  /** -1 for a sound, which has no position. */
  index: number;
  total: number;
  nextId: string | null;
  change: AlbumChange;
  reply: AlbumReply | undefined;
}

/** Each of its buttons saves the caption, the date and the position together. */
export function CaptionAndDateForm({ item, index, total, nextId, change, reply }: Props): ReactNode {
  const { typed, errors } = reply ?? {};
  const saved = {
    caption: item.caption ?? '',
    date: item.dated ? formatDate(item.dated) : '',
    to: String(index + 1),
  };
  const {
    fields,
    change: edit,
    restored,
    reset,
    attach,
  } = useKeptFields(keptCaptionName(item.id), saved, { sent: typed });

  return (
    <ItemChangeForm item={item} change={change} intent="describe" className="grid grid-cols-1 gap-4">
      <input ref={attach} type="hidden" name="from" value={saved.to} />
      {/* Enter presses a form's first button, which must be Save. */}
      <button hidden />
      {restored && (
        <KeptNote
          onDiscard={() => {
            reset();
          }}
        >
          {saved.caption && fields.caption !== saved.caption && (
            <p className="written">{t`Saving replaces this caption: “${{ caption: saved.caption }}”`}</p>
          )}
        </KeptNote>
      )}
      <TextArea
        label={t`Caption`}
        name="caption"
        rows={3}
        limit={captionLimit}
        value={fields.caption}
        error={errors?.caption}
        onChange={({ target }) => {
          edit({ caption: target.value });
        }}
      />
      <DateField
        label={t`Date`}
        name="date"
        hint={t`A year is enough, such as 2011, or ${{ exampleMonth: formatDate('2011-03') }}.`}
        value={fields.date}
        error={fields.date === typed?.date ? errors?.date : undefined}
        onPick={(date) => {
          edit({ date });
        }}
        onChange={({ target }) => {
          edit({ date: target.value });
        }}
      />
      {index >= 0 && total > 1 && (
        <div className="flex items-start gap-3">
          <TextField
            label={t`Position, from 1 to ${total}`}
            name="to"
            inputMode="numeric"
            value={fields.to}
            error={errors?.to}
            onChange={({ target }) => {
              edit({ to: target.value });
            }}
          />
          <button name="then" value={item.id} className="button-outline mt-[2.175rem]">
            {t({ message: 'Move', comment: 'Button: move a photo to another position' })}
          </button>
        </div>
      )}
      <div className="flex flex-wrap gap-2">
        <button className="button">{t`Save`}</button>
        {nextId && (
          <button name="then" value={nextId} className="button-outline px-4">
            {t`Save and next`}
          </button>
        )}
        <Link
          to={index < 0 ? '?page=1#sounds' : `${arrangeQueryString(index)}#item-${item.id}`}
          className="button-quiet"
        >
          {t`Close`}
        </Link>
      </div>
    </ItemChangeForm>
  );
}
