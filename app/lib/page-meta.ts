import type { MetaDescriptor } from 'react-router';
import { currentLanguage } from './language/current-language';
import type { Language } from './language/languages';

/** A title and `noindex`, for forms and personal pages, which should stay out of search results. */
export function noIndexMeta(title: string): MetaDescriptor[] {
  return [{ title }, { name: 'robots', content: 'noindex' }];
}

/** Where a page is in the reader's language, and by `hreflang` in every language. */
export interface PageAddresses {
  canonical: string;
  alternates: Record<string, string>;
}

export interface ImageDetails {
  width: number;
  height: number;
  type: string;
  alt: string;
}

export interface PreviewWords {
  title: string;
  description: string;
  language: Language;
}

export interface PageDescription {
  /** What a link's preview says, where that is not in the page's language. */
  preview?: PreviewWords | undefined;
  title: string;
  description: string;
  /** Absolute, as link previews require. */
  url: string;
  image?: string | undefined;
  imageDetails?: ImageDetails | undefined;
  keywords?: readonly string[];
  type?: 'website' | 'article';
  indexed?: boolean;
}

export function pageMeta(page: PageDescription): MetaDescriptor[] {
  const { title, description, url, image, imageDetails, keywords, type = 'website', indexed = true } = page;
  const preview = page.preview ?? { title, description, language: currentLanguage() };
  return [
    { title },
    { name: 'description', content: description },
    ...(keywords ? [{ name: 'keywords', content: keywords.join(', ') }] : []),
    indexed ? { tagName: 'link', rel: 'canonical', href: url } : { name: 'robots', content: 'noindex' },
    { property: 'og:type', content: type },
    { property: 'og:title', content: preview.title },
    { property: 'og:description', content: preview.description },
    { property: 'og:locale', content: openGraphLocale(preview.language) },
    { property: 'og:url', content: url },
    ...(image ? [{ property: 'og:image', content: image }] : []),
    ...Object.entries(imageDetails ?? {}).map(([name, value]) => ({
      property: `og:image:${name}`,
      content: String(value),
    })),
    { name: 'twitter:card', content: image ? 'summary_large_image' : 'summary' },
  ];
}

/** Open Graph wants a region, as in `es_ES`. Arabic has one of its own. */
function openGraphLocale(tag: Language): string {
  const { language, region } = new Intl.Locale(tag).maximize();
  return language === 'ar' ? 'ar_AR' : [language, region].join('_');
}
