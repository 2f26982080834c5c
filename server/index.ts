export { runCommandLine } from './command-line';
export { startPawlight } from './start';
