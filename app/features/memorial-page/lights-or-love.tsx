import { loveUrl } from '~/features/artwork/landscape-urls';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import LightsSection from '~/features/tributes/dedications/lights-section.island';
import LightsWithButtons from '~/features/tributes/dedications/lights-with-buttons.island';
import { offeringsSectionWords } from '~/features/tributes/dedications/section-words';
import LoveSection from '~/features/tributes/love/love-section.island';
import LoveWithButtons from '~/features/tributes/love/love-with-buttons.island';
import { hasButtons } from '~/features/tributes/memories/memory-cards';
import { Island } from '~/ui/island';
import { tributePageOf, type MemorialView } from './memorial-view';
import type { PageSection } from './page-section';

/** A memorial's lights, or a living pet's love. They share an anchor, so that a link outlasts the goodbye. */
export function lightsOrLove(view: MemorialView): PageSection {
  const { pet, counts, dedications, can } = view;
  const { link, ...words } = offeringsSectionWords(pet, counts);
  const [Lights, Love] = hasButtons(can, dedications.memories)
    ? [LightsWithButtons, LoveWithButtons]
    : [LightsSection, LoveSection];
  const props = {
    ...{ words, counts, dedications, can },
    page: tributePageOf(view),
    justLeft: view.justOffered?.kind,
    isListOpen: view.showsEarlierNames,
  };
  return {
    anchor: 'lights',
    label: link,
    content: (
      <Island when="idle">
        {pet.phase === 'living' ? (
          <Love {...props} src={loveUrl(animalKindOf(pet.species), pet.theme)} />
        ) : (
          <Lights {...props} theme={pet.theme} />
        )}
      </Island>
    ),
  };
}
