import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { createElement, useState, type ReactNode } from 'react';
import { ClosingLandscape } from '~/features/artwork/closing-landscape';
import { loveUrl } from '~/features/artwork/landscape-urls';
import { AlbumSection } from '~/features/media/album/album-section';
import { MainPhoto } from '~/features/media/main-photo';
import { mainPhotoAmong, type OwnMediaItem } from '~/features/media/media-item';
import type { MemorialValues } from '~/features/memorials/fields/check-fields';
import { MemorialHeader } from '~/features/memorials/memorial-header';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { SectionHeading } from '~/features/memorials/section-heading';
import { offeringIcons } from '~/features/tributes/candles-and-flowers/offering-icons';
import { offeringWords } from '~/features/tributes/candles-and-flowers/offering-words';
import { Lights } from '~/features/tributes/dedications/lights';
import { offeringsSectionWords } from '~/features/tributes/dedications/section-words';
import { Love } from '~/features/tributes/love/love';
import { Icon } from '~/ui/icon';
import { BeforeIForget } from './life/before-i-forget';
import { buildLifeView } from './life/build-life-view';
import { TributeText } from './tribute-text';

interface Props {
  values: MemorialValues;
  photos: OwnMediaItem[];
}

const counts = { candles: 0, flowers: 0 };

/** A draft as its page, drawn small by the page's own components. It is a picture of it: nothing in it responds. */
export function PagePreview({ values: pet, photos }: Props): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const mainPhoto = mainPhotoAmong(photos);
  const best = [...photos.filter((photo) => photo !== mainPhoto), ...(mainPhoto ? [mainPhoto] : [])];
  const part = { photos: best, start: 0, total: best.length, stills: best.length, veiledStills: 0 };

  return (
    <div
      role="group"
      aria-label={t({ message: 'Preview', comment: 'Noun' })}
      className="grid grid-cols-1 gap-1"
    >
      <div
        inert
        aria-hidden="true"
        data-theme={pet.theme}
        className={clsx(
          'overflow-hidden rounded-card border border-line bg-paper text-ink shadow-lift',
          !isWhole && 'max-h-112 lg:max-h-180',
        )}
      >
        <MemorialHeader
          preview
          pet={pet}
          picture={mainPhoto && <MainPhoto photo={mainPhoto} petName={pet.name} />}
        />
        <div className="mt-5 grid grid-cols-1 gap-10 [zoom:0.8] lg:[zoom:0.66]">
          <p className="flex justify-center gap-2 *:min-h-12 *:gap-0 *:py-0 *:ps-1 *:pe-3 *:text-sm [&_svg]:h-10 [&_svg]:w-8">
            {offeringWords(pet.phase).map(({ kind, label }) => (
              <span key={label} className="button-outline">
                {createElement(offeringIcons[kind], { isLit: false })}
                {label}
              </span>
            ))}
          </p>
          {pet.tribute && (
            <div className="page-narrow -mt-4">
              <TributeText>{pet.tribute}</TributeText>
            </div>
          )}
          <AlbumSection
            memorialId=""
            petName={pet.name}
            part={part}
            link={null}
            canReport={false}
            canChoose={false}
          />
          <BeforeIForget
            phase={pet.phase}
            remembered={buildLifeView(pet, pet.life, [], pet.shows).remembered}
          />
          <div>
            <SectionHeading id="lights-title" className="page-narrow">
              {offeringsSectionWords(pet, counts).title}
            </SectionHeading>
            {pet.phase === 'living' ? (
              <Love src={loveUrl(animalKindOf(pet.species), pet.theme)} count={0} dedications={[]} />
            ) : (
              <Lights theme={pet.theme} counts={counts} dedications={[]} />
            )}
          </div>
          <ClosingLandscape theme={pet.theme} />
        </div>
      </div>
      <button
        type="button"
        aria-expanded={isWhole}
        className="button-quiet justify-self-center noscript:hidden"
        onClick={() => {
          setWhole(!isWhole);
        }}
      >
        <span key={String(isWhole)}>{isWhole ? t`Show less of the page` : t`Show more of the page`}</span>
        <Icon name="down" className={clsx('size-5', isWhole && 'rotate-180')} />
      </button>
    </div>
  );
}
