import { z } from 'zod';
import { currentLanguage } from '~/lib/language/current-language';
import type { Language } from '~/lib/language/languages';

const { ar, de, en, es, fr, it, ja, ko, pt, zhCN } = z.locales;

const locales: Record<Language, typeof en> = {
  en,
  es,
  fr,
  de,
  'pt-BR': pt,
  it,
  ja,
  ko,
  'zh-Hans': zhCN,
  ar,
  'en-XA': en,
};

/** Zod's own words for what is wrong with a value, in the reader's language. */
export const wordIssue: z.core.$ZodErrorMap = (issue) => locales[currentLanguage()]().localeError(issue);
