import { loadLazyPictures } from '~/lib/browser/load-lazy-pictures';
import { followAccount } from '~/shell/follow-account';
import { IslandElement } from '~/shell/islands/island-element';
import { pageIsIdle } from '~/shell/islands/page-is-idle';
import { startPageBehavior } from '~/shell/page-behavior';

// The one script of a page to read. A page to work in starts from entry.client.tsx.

// In development. React Router's own way of updating a page needs its router.
import.meta.hot?.on('react-router:hmr', () => {
  location.reload();
});

startPageBehavior();
followAccount();
customElements.define('react-island', IslandElement);
// If the router had shown this page before a reload, Back to one of its other pages changes only the address.
const loaded = location.pathname + location.search;
addEventListener('popstate', () => {
  if (location.pathname + location.search !== loaded) location.reload();
});

addEventListener('beforeprint', () => {
  loadLazyPictures(document);
});

void pageIsIdle.then(async () => {
  const islands = document.querySelectorAll<IslandElement>('react-island[data-when=idle]');
  await Promise.all([...islands].map((island) => island.start()));
  document.documentElement.dataset.hydrated = '';

  // A memorial has a bounded number of pictures, unlike an album or the gallery.
  const memorial = document.querySelector('[data-memorial-page]');
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (memorial && !connection?.saveData) loadLazyPictures(memorial);
});
