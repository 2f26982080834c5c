import { ph, plural, t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { formatDate } from '~/lib/dates/partial-date';
import { formatNumber } from '~/lib/language/current-language';
import { Alert } from '~/ui/alert';
import { Choice } from '~/ui/choice';
import { Fold } from '~/ui/fold';
import { useHydrated } from '~/ui/use-hydrated';
import { useOnMount } from '~/ui/use-on-mount';
import { postedPet, type Offer, type OfferedPet } from '../preview';

interface Props {
  offer: Offer;
  /** What the person has changed, by `tickKey`. It outlasts a correction. */
  ticks: Record<string, boolean>;
  onTick: (changes: Record<string, boolean>) => void;
  /** The list does not yet show the latest choices. */
  isStale: boolean;
  problem: string | null;
}

/** A tick was given in the light of these doubts, and does not carry over to others. */
const tickKey = ({ row, name, doubts, madeBefore }: OfferedPet): string =>
  JSON.stringify([row, name, doubts, madeBefore]);

export function PetList({ offer, ticks, onTick, isStale, problem }: Props): ReactNode {
  const { pets, morePets, made, madeCount } = offer;
  const all = [...pets, ...made];
  const isHydrated = useHydrated();
  const isSending = useNavigation().formMethod === 'POST';
  const isTicked = (pet: OfferedPet): boolean => ticks[tickKey(pet)] ?? pet.doubts.length === 0;
  const count = all.filter(isTicked).length;
  const label = isSending
    ? t`Making the pages…`
    : isHydrated
      ? plural(count, { one: 'Make # page', other: 'Make # pages' })
      : t`Make these pages`;

  const form = useRef<HTMLFormElement>(null);
  // A row may have been unticked before the scripts arrived.
  useOnMount(() => {
    if (isHydrated || !form.current) return;
    const ticked = new FormData(form.current).getAll('pet');
    onTick(Object.fromEntries(all.map((pet) => [tickKey(pet), ticked.includes(postedPet(pet))])));
  });

  const listOf = (some: OfferedPet[]): ReactNode => (
    <ul className="grid grid-cols-1 gap-2" data-repeatable>
      {some.map((pet) => (
        <li key={pet.row}>
          <Choice
            type="checkbox"
            name="pet"
            value={postedPet(pet)}
            checked={isTicked(pet)}
            onChange={(event) => {
              onTick({ [tickKey(pet)]: event.target.checked });
            }}
            label={<bdi className="font-serif text-xl font-normal wrap-anywhere">{pet.name}</bdi>}
            detail={<PetFacts pet={pet} />}
          />
        </li>
      ))}
    </ul>
  );

  const title = pets.length === 0 ? t`There are no new pages to make` : t`Pages to make`;
  if (all.length === 0) return <h2 className="text-2xl">{title}</h2>;
  return (
    <Form ref={form} id="pets-form" method="post" preventScrollReset className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <h2 key={title} className="text-2xl">
          {title}
        </h2>
        {isHydrated && pets.length > 3 && (
          <button
            type="button"
            className="button-quiet -me-3"
            onClick={() => {
              onTick(
                Object.fromEntries(all.map((pet) => [tickKey(pet), count === 0 && pet.doubts.length === 0])),
              );
            }}
          >
            {count === 0
              ? t({
                  message: 'Choose all that are clear',
                  comment: 'Ticks every pet about which there is no doubt',
                })
              : t`Choose none`}
          </button>
        )}
      </div>
      <p
        hidden={pets.length === 0}
        className="-mt-2 text-soft"
      >{t`Each gets a private page, and a card with your usual wording. Nothing is sent to anyone.`}</p>
      {pets.length > 0 && listOf(pets)}
      {morePets > 0 && (
        <p className="text-soft">
          {plural(
            { count: pets.length },
            {
              other: `These are the latest #. Once they are made, read the file again for the other ${ph({ remaining: formatNumber(morePets) })}.`,
            },
          )}
        </p>
      )}
      {madeCount > 0 && (
        <Fold
          isNested
          title={plural(
            { count: madeCount },
            { one: '# pet whose page was made before', other: '# pets whose page was made before' },
          )}
          summary={t`If one is another pet with the same name and date, you can choose it here.`}
          needsAttention={made.some(isTicked)}
        >
          {listOf(made)}
          {madeCount > made.length && (
            <p className="text-soft">
              {plural(
                { count: madeCount - made.length },
                { one: 'And # more row.', other: 'And # more rows.' },
              )}
            </p>
          )}
        </Fold>
      )}
      {problem !== null && (
        <Alert key={problem} title={t`The pages were not all made`} scrollFor={problem}>
          {problem}
        </Alert>
      )}
      <button
        hidden={isHydrated && pets.length + count === 0}
        className="button mt-2 sm:justify-self-start"
        disabled={isStale || isSending || (isHydrated && count === 0)}
      >
        <span key={label}>{label}</span>
      </button>
    </Form>
  );
}

function PetFacts({ pet }: { pet: OfferedPet }): ReactNode {
  const passing = formatDate(pet.passingDate);
  const dates = pet.birthDate ? `${formatDate(pet.birthDate)} – ${passing}` : t`Died ${{ date: passing }}`;
  const facts = [petTypeLabel(pet.petType), dates, t`Row\u00a0${{ row: pet.row }}`].join(' · ');
  return (
    <>
      <span key={facts}>{facts}</span>
      {pet.notes.map((note) => (
        <span key={note} className="block">
          {note}
        </span>
      ))}
      {pet.doubts.map((doubt) => (
        <span key={doubt} className="mt-1 block font-semibold text-ink">
          {doubt}
        </span>
      ))}
    </>
  );
}
