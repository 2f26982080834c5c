type ThreeOrFour<Item> = [Item, Item, Item] | [Item, Item, Item, Item];

/**
 * What each guide suggests next: guides on its own subject, and never one to fill a row. A guide's slug must
 * be a key here, so a new guide does not compile until it has chosen.
 */
export const relatedReading = amongThemselves({
  // Getting through it
  'last-weeks-with-your-pet': [
    'helping-kids-with-pet-loss',
    'pet-cremation-memorial',
    'guilt-after-pet-euthanasia',
  ],
  // Not the last weeks, which would now read as a list of things left undone.
  'guilt-after-pet-euthanasia': ['pet-loss-resources', 'pet-anniversary', 'rainbow-bridge-poem'],
  'pet-loss-resources': [
    'guilt-after-pet-euthanasia',
    'helping-kids-with-pet-loss',
    'pet-anniversary',
    'last-weeks-with-your-pet',
  ],
  'helping-kids-with-pet-loss': ['pet-memorials-for-kids', 'pet-loss-resources', 'last-weeks-with-your-pet'],
  'pet-anniversary': ['pet-loss-resources', 'guilt-after-pet-euthanasia', 'rainbow-bridge-poem'],

  // Words and poems
  'bird-memorial-tribute': ['bird-rabbit-fish-memorials', 'rainbow-bridge-poem', 'pet-loss-resources'],
  'cat-memorial-quotes': ['cat-memorial-quotes-tributes', 'rainbow-bridge-poem', 'pet-memorial-cards'],
  'cat-memorial-quotes-tributes': ['cat-memorial-quotes', 'rainbow-bridge-poem', 'pet-loss-resources'],
  'dog-memorial-quotes': [
    'dog-memorial-ideas',
    'rainbow-bridge-poem',
    'pet-loss-resources',
    'in-memory-of-my-dog',
  ],
  'in-memory-of-my-dog': [
    'dog-memorial-ideas',
    'helping-kids-with-pet-loss',
    'dog-memorial-quotes',
    'guilt-after-pet-euthanasia',
  ],
  'pet-memorial-cards': [
    'pet-memorial-gifts',
    'rainbow-bridge-poem',
    'pet-loss-resources',
    'simplified-pet-memorial-gifts',
  ],
  'rainbow-bridge-poem': ['pet-loss-resources', 'pet-memorial-gifts', 'pet-memorial-cards'],

  // Ways to remember
  'bird-rabbit-fish-memorials': ['bird-memorial-tribute', 'small-pet-memorials', 'pet-loss-resources'],
  'dog-memorial-ideas': [
    'in-memory-of-my-dog',
    'dog-memorial-quotes',
    'pet-memorial-stones',
    'dog-memorial-page-ideas',
  ],
  'pet-memorials-for-kids': ['helping-kids-with-pet-loss', 'small-pet-memorials', 'pet-loss-resources'],
  'small-pet-memorials': [
    'bird-rabbit-fish-memorials',
    'pet-memorials-for-kids',
    'helping-kids-with-pet-loss',
  ],

  // Keepsakes and arrangements
  'pet-cremation-memorial': [
    'rainbow-bridge-poem',
    'pet-loss-resources',
    'pet-memorial-gifts',
    'pet-memorial-jewelry',
  ],
  'pet-memorial-gifts': [
    'dog-memorial-ideas',
    'cat-memorial-quotes',
    'pet-loss-resources',
    'simplified-pet-memorial-gifts',
  ],
  'pet-memorial-jewelry': ['pet-cremation-memorial', 'pet-memorial-stones', 'pet-memorial-gifts'],
  'pet-memorial-stones': [
    'pet-memorial-gifts',
    'dog-memorial-ideas',
    'pet-loss-resources',
    'pet-cremation-memorial',
  ],
  'simplified-pet-memorial-gifts': [
    'dog-memorial-ideas',
    'cat-memorial-quotes',
    'pet-loss-resources',
    'pet-memorial-gifts',
  ],

  // Making a page
  'dog-memorial-page-ideas': ['in-memory-of-my-dog', 'dog-memorial-ideas', 'pet-memorial-templates'],
  'free-online-pet-memorial': ['how-it-works', 'memorial-page-privacy', 'free-pet-memorial-maker'],
  'free-pet-memorial-maker': ['how-it-works', 'pet-memorial-templates', 'memorial-page-privacy'],
  'how-it-works': [
    'pet-memorial-templates',
    'memorial-page-privacy',
    'free-pet-memorial-maker',
    'free-online-pet-memorial',
  ],
  'memorial-page-privacy': ['free-pet-memorial-maker', 'how-it-works', 'free-online-pet-memorial'],
  'pet-memorial-templates': ['how-it-works', 'free-pet-memorial-maker', 'dog-memorial-page-ideas'],
});

export type GuideSlug = keyof typeof relatedReading;

/** Makes it a type error to suggest a guide that has no row of its own. */
function amongThemselves<Slug extends string>(
  table: Record<Slug, ThreeOrFour<NoInfer<Slug>>>,
): Record<Slug, Slug[]> {
  return table;
}
