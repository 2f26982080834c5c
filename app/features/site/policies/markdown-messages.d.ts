/** See `scripts/translation/markdown-messages.js`. */
declare module '*.md?messages' {
  import type { CompiledMessage } from '~/lib/language/format-message';

  const blocks: { before: string; id: string; message: CompiledMessage }[];
  export default blocks;
}
