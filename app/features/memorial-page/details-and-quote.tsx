import { select, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ageOf } from '~/features/memorials/pets/life-dates';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { EditLink, type SectionEdit } from '~/features/memorials/section-heading';
import { describeAgeAlone } from '~/lib/dates/describe-age';
import { formatLongDate } from '~/lib/dates/partial-date';
import { Facts } from '~/ui/facts';
import type { MemorialView } from './memorial-view';

export function DetailsAndQuote({
  view: { pet, quote, publishedAt, creator, today },
  edit,
}: {
  view: MemorialView;
  edit: SectionEdit | undefined;
}): ReactNode {
  const details = (
    <DetailsCard pet={pet} publishedAt={publishedAt} creator={creator} today={today} edit={edit} />
  );
  if (!quote) return <div className="page-narrow max-w-lg">{details}</div>;
  return (
    <div className="page-narrow grid grid-cols-1 gap-4 sm:grid-cols-2">
      {details}
      <section aria-labelledby="quote-title" className="flex flex-col rounded-card bg-tint p-5 sm:p-7">
        <h2 id="quote-title" className="mb-3 text-xl">
          {t`Daily Quote`}
        </h2>
        <figure className="my-auto">
          <blockquote className="font-serif text-lg">{quote.text}</blockquote>
          <figcaption className="mt-2 text-sm text-soft">{`— ${quote.author}`}</figcaption>
        </figure>
      </section>
    </div>
  );
}

export function DetailsCard({
  pet,
  publishedAt,
  creator,
  today,
  edit,
}: Pick<MemorialView, 'pet' | 'publishedAt' | 'creator'> & {
  today?: string;
  edit?: SectionEdit;
}): ReactNode {
  const { gender } = pet;
  const age = ageOf(pet, today);
  return (
    <section id="details" aria-labelledby="details-title" className="card page-section relative p-5 sm:p-7">
      <h2 id="details-title" className="mb-3 text-xl">
        {t`Details`}
      </h2>
      {edit && <EditLink edit={edit} className="absolute end-2 top-3 sm:end-4 sm:top-5" />}
      <Facts
        facts={{
          [t({ message: 'Pet', comment: 'A label beside the kind of animal' })]:
            pet.species === 'other' ? null : petTypeLabel(pet.species),
          [t({ message: select(gender, { other: 'Born' }), comment: 'A label beside a date' })]:
            pet.birthDate && formatLongDate(pet.birthDate),
          [t({ message: select(gender, { other: 'Passed' }), comment: 'A label beside the date of death' })]:
            pet.passingDate && formatLongDate(pet.passingDate),
          [t`Age`]: age && describeAgeAlone(age),
          [t({ message: 'Made by', comment: 'A label beside a person’s name' })]: creator?.firstName,
          [t({ message: 'Contact', comment: 'Noun, a label beside an address' })]: creator?.contact,
          [t({ message: 'Page made', comment: 'A label beside a month and year' })]:
            publishedAt && formatLongDate(publishedAt.slice(0, 7)),
        }}
      />
    </section>
  );
}
