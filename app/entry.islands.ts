import { followAccount } from '~/shell/follow-account';
import { IslandElement } from '~/shell/islands/island-element';
import { pageIsIdle } from '~/shell/islands/page-is-idle';
import { startPageBehavior } from '~/shell/page-behavior';

// The one script of a page to read. A page to work in starts from entry.client.tsx.

startPageBehavior();
followAccount();
customElements.define('react-island', IslandElement);

void pageIsIdle.then(async () => {
  const islands = document.querySelectorAll<IslandElement>('react-island[data-when=idle]');
  await Promise.all([...islands].map((island) => island.start()));
  document.documentElement.dataset.hydrated = '';
});
