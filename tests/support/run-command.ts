import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const command = fileURLToPath(new URL('../../bin/pawlight.js', import.meta.url));

/** How to start `pawlight`, and in which folder. */
export interface Installation {
  program: string[];
  cwd?: string;
}

export const checkout: Installation = { program: [process.execPath, command] };

/** Runs `pawlight` with these arguments and only these settings, and resolves however it exits. */
export function runCommand(args: string[], settings = {}, { program, cwd } = checkout) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const env = { PATH: process.env.PATH, ...settings };
    const child = execFile(program[0], [...program.slice(1), ...args], { env, cwd }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}
