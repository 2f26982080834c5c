import { t } from '@lingui/core/macro';
import type { Notice } from '~/lib/notice';
import { showNotice } from './toast';

/**
 * Copies text to the clipboard and shows the `done` notice. If the browser forbids that, shows the text to be
 * copied by hand.
 */
export async function copyText(text: string, done: Notice): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(done);
  } catch {
    window.prompt(t`Your browser did not let us copy this. You can copy it from here:`, text);
  }
}
