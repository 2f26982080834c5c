/** The oldest browsers that the site works in. `tests/old-browsers` checks the build against them. */
export const oldestBrowsers = { safari: 15, ios: 15, firefox: 115, chrome: 100 };

export const buildTargets = Object.entries(oldestBrowsers).map(([name, version]) => `${name}${version}`);

/**
 * A PostCSS plugin for what the build's targets do not lower. Safari before 15.4 drops a whole `@layer` and any
 * `dvh` length. Tailwind writes its layers in order, so without them a utility still wins at equal specificity.
 * @type {import('postcss').Plugin}
 */
export const lowerForSafari15 = {
  postcssPlugin: 'lower-for-safari-15',
  OnceExit(sheet) {
    sheet.walkAtRules('layer', (layer) => {
      layer.replaceWith(layer.nodes ?? []);
    });
    sheet.walkDecls((declaration) => {
      if (/\ddvh/.test(declaration.value))
        declaration.cloneBefore({ value: declaration.value.replaceAll('dvh', 'vh') });
    });
  },
};
