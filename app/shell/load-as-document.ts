import { redirectDocument } from 'react-router';
import { historySettled } from '~/lib/browser/back-button';
import { hasUploads, uploadsFinished } from '~/lib/browser/running-uploads';
import { showNotice } from '~/ui/toast';

/** Client middleware for the pages to read, which the router leaves to the browser. */
export async function loadAsDocument({ url }: { url: URL }): Promise<void> {
  // A new document would end them.
  if (hasUploads()) {
    showNotice({
      title: 'Your photos are on their way',
      description: 'The page opens once they have arrived.',
    });
    await uploadsFinished();
  }
  await historySettled();
  throw redirectDocument(url.href);
}
