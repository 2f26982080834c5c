import type { MetaDescriptor } from 'react-router';
import type { MemorialView } from '~/features/memorial-page/memorial-view';
import type { Pet, Phase } from '~/features/memorials/memorial';
import { pageMeta } from '~/lib/page-meta';

const wording: Record<Phase, (pet: Pet) => { title: string; description: string; keywords: string[] }> = {
  living: ({ name, species, theme }) => ({
    title: `${name}: a sample page for a ${species}`,
    description: `An example of a free page for a ${species} who is still with us, in the ${theme} theme, with pictures of ${name}, favorite things, and love and stories from the family.`,
    keywords: [`${species} page example`, 'page for a living pet', 'celebrate a pet'],
  }),
  memorial: ({ name, species, theme }) => ({
    title: `${name}: a sample ${species} memorial`,
    description: `An example of a free ${species} memorial page in the ${theme} theme, with pictures of ${name}, a tribute, favorite things and shared memories.`,
    keywords: [`${species} memorial example`, 'sample pet memorial', `${theme} memorial theme`],
  }),
};

export function sampleMeta({ pet, shareUrl, imageUrl }: MemorialView): MetaDescriptor[] {
  return pageMeta({ ...wording[pet.phase](pet), url: shareUrl, image: imageUrl });
}
