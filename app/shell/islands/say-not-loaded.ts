import { t } from '@lingui/core/macro';

const shownForMs = 8000;

const notice = Object.assign(document.createElement('p'), {
  className: 'card fixed inset-x-4 bottom-4 z-[10000] border-danger p-4 shadow-lift sm:start-auto sm:w-89',
});
notice.setAttribute('role', 'alert');

/** Stands in for a toast, which needs React. Chrome never fetches a failed script again until the page is reloaded. */
export function sayNotLoaded(): void {
  notice.textContent = t`That did not load. Please check your connection, and then reload this page.`;
  document.body.append(notice);
  setTimeout(() => {
    notice.remove();
  }, shownForMs);
}
