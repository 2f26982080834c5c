import { t } from '@lingui/core/macro';
import type { Theme } from './themes';

export function themeDetails(theme: Theme): { label: string; scene: string } {
  return {
    lavender: { label: t({ message: 'Lavender', context: 'theme' }), scene: t`Lavender fields at dusk` },
    blue: { label: t({ message: 'Blue', context: 'theme' }), scene: t`A still lake below the mountains` },
    floral: { label: t({ message: 'Floral', context: 'theme' }), scene: t`A meadow in blossom` },
    sky: { label: t({ message: 'Sky', context: 'theme' }), scene: t`High clouds and a faint rainbow` },
    beige: { label: t({ message: 'Beige', context: 'theme' }), scene: t`Dunes and sea grass` },
    night: { label: t({ message: 'Night', context: 'theme' }), scene: t`A full moon and stars` },
    gray: { label: t({ message: 'Gray', context: 'theme' }), scene: t`Birches in the morning mist` },
    sunset: { label: t({ message: 'Sunset', context: 'theme' }), scene: t`The last light on the hills` },
    forest: { label: t({ message: 'Forest', context: 'theme' }), scene: t`A clearing among the pines` },
    classic: { label: t({ message: 'Classic', context: 'theme' }), scene: t`An old oak by the garden gate` },
  }[theme];
}
