import { t } from '@lingui/core/macro';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { MediaItem } from '~/features/media/media-item';
import { textOf } from '~/lib/form';
import { Icon } from '~/ui/icon';
import { useOnMount } from '~/ui/use-on-mount';
import { FilmForm, ReplyNote, UndoButton, type PartSender } from './film-form';
import { moveInList } from './film-lists';
import { listBar } from './list-controls';
import { PictureTile, tileGrid, usePictureName } from './picture-tile';

/** One picture is selected, and the buttons act on it. They stay in their place, however far it moves. */
export function PictureOrder({ pictures, sender }: { pictures: MediaItem[]; sender: PartSender }): ReactNode {
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);
  const [selected, setSelected] = useState(sender.reply?.selected);
  const order = orderAfter(sender.fetcher.formData) ?? pictures.map(({ id }) => id);
  // The grid never gets shorter, or taking a picture out would slide the buttons away.
  const [cells, setCells] = useState(order.length);
  if (order.length > cells) setCells(order.length);
  const tool = { form: formId, name: 'intent', className: 'button-outline gap-1 px-2' };

  useOnMount(() => {
    setSelected(textOf(new FormData(form.current ?? undefined), 'id'));
  });

  return (
    <>
      <FilmForm ref={form} id={formId} sender={sender} fields={{ order: order.join(' ') }}>
        <div role="radiogroup" aria-label={t`The film’s pictures, in order`} className={tileGrid}>
          {order.map((id, at) => {
            const item = pictures.find((picture) => picture.id === id);
            return (
              item && (
                <OrderedPicture
                  key={id}
                  item={item}
                  number={at + 1}
                  isSelected={id === selected}
                  onSelect={setSelected}
                />
              )
            );
          })}
          {Array.from({ length: cells - order.length }, (_, at) => (
            <div key={at} className="aspect-square rounded-xl border border-dashed border-line" />
          ))}
        </div>
      </FilmForm>
      <div data-sticky-bar className={listBar}>
        <div className="flex min-h-11 items-center gap-2 ps-1">
          <ReplyNote sender={sender}>{t`Tap a picture, then move it or take it out.`}</ReplyNote>
          <UndoButton sender={sender} />
        </div>
        <div className="grid grid-cols-3 gap-2 pb-1">
          <button {...tool} value="earlier" data-repeatable>
            <Icon name="left" className="size-5 max-[22rem]:hidden" />
            {t({
              message: 'Earlier',
              context: 'order',
              comment: 'On a narrow button: move the picture earlier in the film',
            })}
          </button>
          <button {...tool} value="later" data-repeatable>
            {t({
              message: 'Later',
              context: 'order',
              comment: 'On a narrow button: move the picture later in the film',
            })}
            <Icon name="right" className="size-5 max-[22rem]:hidden" />
          </button>
          <button {...tool} value="take-out">
            {t({ message: 'Take out', comment: 'On a button: take it out of the film' })}
          </button>
        </div>
      </div>
    </>
  );
}

/** A move is shown before it is saved, so that the next tap goes on from there. */
function orderAfter(sending: FormData | undefined): string[] | undefined {
  const intent = sending?.get('intent');
  if (!sending || (intent !== 'earlier' && intent !== 'later')) return undefined;
  const seen = textOf(sending, 'order').split(' ');
  return moveInList(seen, textOf(sending, 'id'), intent, seen);
}

interface PictureProps {
  item: MediaItem;
  number: number;
  isSelected: boolean;
  onSelect: (id: string) => void;
}

function OrderedPicture({ item, number, isSelected, onSelect }: PictureProps): ReactNode {
  const id = useId();
  const name = usePictureName(item, number);
  return (
    <div className="relative isolate">
      <input
        id={id}
        type="radio"
        name="id"
        value={item.id}
        aria-label={name}
        checked={isSelected}
        className="peer absolute inset-0 size-full cursor-pointer appearance-none rounded-xl outline-offset-4 checked:ring-4 checked:ring-accent"
        onChange={() => {
          onSelect(item.id);
        }}
      />
      <PictureTile item={item} name={name}>
        <label htmlFor={id} className="absolute inset-0 cursor-pointer" />
      </PictureTile>
      <span
        aria-hidden="true"
        className="pointer-events-none absolute start-1 top-1 grid h-7 min-w-7 place-items-center rounded-full bg-card px-1 text-sm font-semibold tabular-nums peer-checked:bg-accent peer-checked:text-on-accent forced-colors:peer-checked:border-4"
      >
        {number}
      </span>
    </div>
  );
}
