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
  const withButtons = hasButtons(can, dedications.memories);
  const [Lights, Love] = withButtons ? [LightsWithButtons, LoveWithButtons] : [LightsSection, LoveSection];
  const page = tributePageOf(view);
  // Without buttons this is only a picture, which the stream brings up to date whenever it starts. A sample has no stream.
  const when = withButtons || page.isSample ? 'idle' : 'visible';
  const props = {
    ...{ page, words, counts, dedications, can },
    justLeft: view.justOffered?.kind,
    isListOpen: view.showsEarlierNames,
  };
  return {
    anchor: 'lights',
    label: link,
    content: (
      <Island when={when}>
        {pet.phase === 'living' ? (
          <Love {...props} src={loveUrl(animalKindOf(pet.species), pet.theme)} />
        ) : (
          <Lights {...props} theme={pet.theme} />
        )}
      </Island>
    ),
  };
}
