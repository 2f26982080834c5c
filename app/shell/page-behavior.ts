import { handleGentleMode } from '~/features/media/gentle-mode/gentle-mode';
import { handleBackButton } from '~/lib/browser/back-button';
import { ignoreEnterWhileComposing } from './ignore-enter-while-composing';
import { keepFocus } from './keep-focus';
import { handleMenus } from './menus';
import { shieldSecondTaps } from './shield-second-tap';

/** What every page does, of either kind. None of it needs React. */
export function startPageBehavior(): void {
  ignoreEnterWhileComposing();
  shieldSecondTaps();
  handleBackButton();
  handleMenus();
  handleGentleMode();
  keepFocus();
}
