import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { decodeText } from '~/lib/text/decode-text.server';
import { StartupError, type Environment } from '~/platform/config.server';

/**
 * Variables that are already set take precedence. A `_DIR` setting is resolved relative to the file, so that
 * a command opens the same site from any working directory.
 */
export function applyEnvFile(path: string, environment: Environment): void {
  for (const [name, value] of Object.entries(readSettings(path))) {
    if (!value || environment[name]?.trim()) continue;
    environment[name] = name.endsWith('_DIR') ? resolve(dirname(path), value) : value;
  }
}

/**
 * Parses a line at a time, because Node 20's `parseEnv` silently drops the setting after a malformed line.
 */
function readSettings(path: string): Environment {
  const settings: Environment = {};
  for (const [index, text] of readText(path)
    .split(/\r\n?|\n/)
    .entries()) {
    const line = text.trim();
    if (!line || line.startsWith('#')) continue;
    const fault = syntaxErrorIn(line);
    // The message does not quote the line, which may hold a password.
    if (fault) throw new StartupError(`${path}, line ${index + 1}: ${fault}.`);
    Object.assign(settings, parseEnv(line));
  }
  return settings;
}

function syntaxErrorIn(line: string): string | null {
  const value = /^(?:export )?\w+\s*=\s*(.*)$/.exec(line)?.[1];
  if (value === undefined) return 'it must look like NAME=value';
  if (/^["'`]/.test(value)) {
    return /^(["'`])(?:(?!\1).)*\1\s*(?:#.*)?$/.test(value)
      ? null
      : 'its quotation marks must enclose the whole value';
  }
  return /^[^#]*[^\s#]#/.test(value) ? 'a value with # in it must be in quotation marks' : null;
}

function readText(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new StartupError(`${path} could not be read: ${(error as Error).message}`);
  }
  const text = decodeText(bytes);
  // UTF-16 without a byte order mark can be valid UTF-8, but is full of NULs.
  if (text === null || text.includes('\0')) throw new StartupError(`${path} must be saved as UTF-8 text.`);
  return text;
}
