import { select, t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { describeAge } from '~/lib/dates/describe-age';
import { countCharacters } from '~/lib/text';
import { portraitUrl, sceneUrl, type Pet, type Phase } from './memorial';
import { ageOf, lifeDates } from './pets/life-dates';
import { animalKindOf } from './pets/pet-types';

interface Props {
  pet: Pet;
  /** The main photo. Without one, our drawing of that kind of animal is shown. */
  picture?: ReactNode;
  /** Renders a small version for use inside another page, where the name is not the page's heading. */
  preview?: boolean;
  /** Leaves room below it on a phone's first screen. */
  compact?: boolean;
  /** The URL of the theme's scene, for a page that this site does not serve. */
  scene?: string;
  /** The scene's fetch priority. Set it where the scene is the page's main image. */
  scenePriority?: 'high';
  /** A living pet's age is given as of this day. Leave it out of a page that is saved and read later. */
  today?: string;
}

function overName({ phase, gender }: Pet): string {
  return phase === 'living'
    ? t({
        message: select(gender, { other: 'With love for' }),
        comment: 'A line of its own, above the pet’s name. It may be a phrase that stands alone.',
      })
    : t({
        message: select(gender, { other: 'In loving memory of' }),
        comment: 'A line of its own, above the pet’s name. It may be a phrase that stands alone.',
      });
}

function ageLine({ phase, gender }: Pet, age: string): string {
  return phase === 'living'
    ? t({
        message: select(gender, { other: `${age} old, loved every day` }),
        comment: 'The age is in the nominative: "12 years", "about 3 months".',
      })
    : t({
        message: select(gender, { other: `${age}, loved every day` }),
        comment: 'How long the pet lived. The age is in the nominative: "12 years", "about 3 months".',
      });
}

/** Sized in `em`, so that the page and its previews share one layout at two scales. */
export function MemorialHeader({
  pet,
  picture,
  preview = false,
  compact = false,
  scene,
  scenePriority,
  today,
}: Props): ReactNode {
  const Name = preview ? 'p' : 'h1';
  const dates = lifeDates(pet);
  const age = ageOf(pet, today);
  return (
    <div
      className={clsx(
        'relative text-center',
        preview || compact ? 'text-[11px]' : 'text-[13.5px]',
        !preview && (compact ? 'sm:text-[14px]' : 'sm:text-[18px]'),
      )}
    >
      <img
        src={scene ?? sceneUrl(pet.theme)}
        alt=""
        width={1600}
        height={420}
        fetchPriority={scenePriority}
        className={clsx(
          'absolute inset-x-0 top-0 w-full object-cover object-bottom',
          preview ? 'h-[15em]' : 'h-[max(18em,23vw)]',
        )}
      />
      <div
        className={clsx(
          'relative flex flex-col items-center px-5',
          preview ? 'pt-[3em]' : 'pt-[max(5.2em,23vw-13em)] sm:pt-[max(3.8em,23vw-14em)]',
        )}
      >
        {picture ?? (
          <ArchedDrawing
            src={portraitUrl(animalKindOf(pet.species), pet.theme)}
            petName={pet.name}
            phase={pet.phase}
          />
        )}
        <p className={clsx('mt-[1.1em] text-soft', preview ? 'text-sm' : 'text-base')}>{overName(pet)}</p>
        <Name
          dir="auto"
          translate="no"
          className={clsx(
            'written max-w-[min(100%,56rem)] font-serif leading-[1.15] font-medium text-balance',
            countCharacters(pet.name) > 18 ? 'text-[2.2em]' : 'text-[3.5em]',
          )}
        >
          {pet.name}
        </Name>
        {dates && (
          <p
            className={clsx(
              'mt-2 flex flex-col justify-center gap-x-2 text-soft',
              preview ? 'text-sm' : 'text-base sm:flex-row',
            )}
          >
            <span>{dates}</span>
            {age && !preview && (
              <span className="first-letter:uppercase sm:before:me-2 sm:before:content-['·']">
                {ageLine(pet, describeAge(age))}
              </span>
            )}
          </p>
        )}
      </div>
    </div>
  );
}

/** Crops a drawing to an arch. Our drawings are composed for this crop; it is never used on a photo. */
export function ArchedDrawing({
  src,
  petName,
  phase = 'memorial',
}: {
  src: string;
  petName: string;
  phase?: Phase | undefined;
}): ReactNode {
  return (
    <img
      src={src}
      alt={phase === 'living' ? t`A drawing for ${petName}` : t`A drawing in memory of ${petName}`}
      width={800}
      height={800}
      className="h-[18em] w-[15em] rounded-t-[7.5em] rounded-b-[1em] border-[0.4em] border-frame bg-tint object-cover shadow-lift"
    />
  );
}
