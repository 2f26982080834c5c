#!/usr/bin/env node
// React picks its production build from this, so it is set before anything loads.
process.env.NODE_ENV ??= 'production';
process.setSourceMapsEnabled(true);

const { runCommandLine } = await import('../build/server/index.js');
await runCommandLine(process.argv);
