import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate } from '~/lib/dates/partial-date';
import { DateField } from '~/ui/date-field';
import { TextArea } from '~/ui/text-area';
import { arrangeQueryString, captionLimit, type AlbumReply, type OwnAlbumItem } from '../album';
import { ItemChangeForm } from './item-change-form';
import type { AlbumChange } from './use-album-change';

interface Props {
  item: OwnAlbumItem;
  index: number;
  nextId: string | null;
  change: AlbumChange;
  reply: AlbumReply | undefined;
}

export function CaptionAndDateForm({ item, index, nextId, change, reply }: Props): ReactNode {
  const { typed, errors } = reply ?? {};
  const [caption, setCaption] = useState(typed?.caption ?? item.caption ?? '');
  const [date, setDate] = useState(typed?.date ?? (item.dated ? formatDate(item.dated) : ''));

  return (
    <ItemChangeForm item={item} change={change} intent="describe" className="grid grid-cols-1 gap-4">
      <TextArea
        label="Caption"
        name="caption"
        rows={3}
        limit={captionLimit}
        value={caption}
        error={errors?.caption}
        onChange={({ target }) => {
          setCaption(target.value);
        }}
      />
      <DateField
        label="Date"
        name="date"
        hint="A year is enough, such as 2011, or March 2011."
        value={date}
        error={date === typed?.date ? errors?.date : undefined}
        onPick={setDate}
        onChange={({ target }) => {
          setDate(target.value);
        }}
      />
      <div className="flex flex-wrap gap-2">
        <button className="button">Save</button>
        {nextId && (
          <button name="then" value={nextId} className="button-outline px-4">
            Save and next
          </button>
        )}
        <Link
          to={index < 0 ? '?page=1#sounds' : `${arrangeQueryString(index)}#item-${item.id}`}
          className="button-quiet"
        >
          Close
        </Link>
      </div>
    </ItemChangeForm>
  );
}
