import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SignUpClosedNote } from '~/features/accounts/sign-up-closed';
import { portraitUrl } from '~/features/memorials/memorial';
import { truncate } from '~/lib/text';
import { animalKindLabels } from './animal-kind-labels';
import { galleryPath, type GalleryQuery } from './gallery-query';

interface EmptyStateContent {
  heading: string;
  text: string;
  link: { label: string; to: string };
}

export function GalleryEmptyState({ query }: { query: GalleryQuery }): ReactNode {
  const { heading, text, link } = emptyStateFor(query);
  return (
    <div key={heading} className="mx-auto mt-12 flex max-w-xl flex-col items-center gap-3 text-center">
      <img
        src={portraitUrl(query.kind ?? 'other', 'lavender')}
        alt=""
        width={150}
        height={180}
        className="mb-3 h-45 rounded-t-[5rem] rounded-b-xl border-[6px] border-card object-cover shadow-lift"
      />
      <h2 className="heading written">{heading}</h2>
      <p className="text-soft">{text}</p>
      <a href={link.to} className="button-outline mt-2">
        {link.label}
      </a>
      {link.to === '/create' && <SignUpClosedNote className="text-soft" />}
    </div>
  );
}

function emptyStateFor({ search, kind, before }: GalleryQuery): EmptyStateContent {
  const { noneYet, noneNamed } = animalKindLabels(kind);
  if (before) {
    return {
      heading: t`There are no older memorials`,
      text: t`The gallery has changed since this link was made.`,
      link: { label: t`See the newest`, to: galleryPath({ search, kind }) },
    };
  }
  if (search) {
    return {
      heading: noneNamed(truncate(search, 40)),
      text: t`Try just a part of the name. Only public memorials are shown here, so you may need to ask the family for their link.`,
      link: kind
        ? { label: t`Search all animals`, to: galleryPath({ search }) }
        : { label: t`See all memorials`, to: galleryPath({}) },
    };
  }
  return {
    heading: noneYet,
    text: t`A memorial appears here when its family makes it public. If you are missing someone, there is a place for them.`,
    link: { label: t`Create a memorial`, to: '/create' },
  };
}
