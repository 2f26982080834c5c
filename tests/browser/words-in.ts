import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { readCompiledCatalog } from '../../scripts/translation/catalogs.js';
import { expect } from './fixtures';

/** Finds a control's name by its English, so that correcting a translation breaks no test. */
export function wordsIn(language) {
  const catalog = readCompiledCatalog(language);
  return (english, context?) => {
    const words = language === 'en' ? english : catalog[generateMessageId(english, context)];
    expect(words, english).toEqual(expect.any(String));
    return words;
  };
}
