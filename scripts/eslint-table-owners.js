import { relative, sep } from 'node:path';
import { projectRoot } from './project.js';

/** The feature that writes each table of a memorial's content. */
const owners = new Map([
  ['memorials', 'memorials'],
  ['lives', 'memorials'],
  ['drafts', 'editor'],
  ['media', 'media'],
  ['files', 'media'],
  ['memories', 'tributes'],
]);

/** These hold rows that some viewers must not see, so even their owner reads them through a query builder. */
const tablesWithHiddenRows = ['memorials', 'media', 'memories'];

const queryBuilders = /^app\/features\/(memorials|media)\/queries\//;

/** Export and import, backup, and moderation with its console. They must reach the rows that no viewer sees. */
const exceptions =
  /^app\/features\/(keepsakes\/(export|import)|admin\/(backups|reported-items|health)|moderation\/takedowns)\//;

/** These builders take no grant and leave nothing out, so each is kept to the folders that need it. */
const unfilteredBuilders = new Map([
  ['findMemorial', /^app\/features\/memorials\/access\//],
  ['memoriesWrittenBy', /^app\/features\/(tributes\/memories|dashboard\/account-content)\//],
  ['mediaAddedBy', /^app\/features\/dashboard\/account-content\//],
  ['deletedMemorials', /^app\/features\/editor\/delete\//],
  [
    'allOwnedMemorials',
    /^app\/features\/(dashboard|editor\/wizard\/drafts|media\/(queries|upload)|practices\/setup\/closing)\//,
  ],
  ['unfilteredMedia', /^app\/features\/media\//],
  ['screenableMemories', /^app\/features\/tributes\/memories\//],
  ['unfilteredMemories', /^app\/features\/tributes\//],
  ['unfilteredLiveMemories', /^app\/features\/tributes\/live\//],
]);

/** A write to one of these changes the page, so its file must import a way to hold the memorial's lock. */
const tablesOnThePage = ['memorials', 'lives', 'media', 'memories'];
const waysToLock = /^(changeMemorial|changeMemorialIfPresent|lockMemorial|LockedMemorial)$/;

/** They name the column without querying by it. */
const takenDownDeclarations = /\/(database\/tables|fields\/memorial-row\.server)\.ts$/;

const reads = /^(selectFrom|\w+Join(Lateral)?|from|using)$/;
const writes = /^(insertInto|replaceInto|mergeInto|updateTable|deleteFrom)$/;

/**
 * Keeps code from going round the query builders, which leave out what is taken down, waiting or in another
 * collection.
 * @type {import('eslint').Rule.RuleModule}
 */
export const tableOwners = {
  meta: {
    messages: {
      read: 'Read {{table}} through a query builder in features/memorials/queries or features/media/queries.',
      write: 'Only the {{owner}} feature writes {{table}}.',
      unlocked: 'Write {{table}} inside changeMemorial, or in a function that takes a LockedMemorial.',
      unfiltered: '{{name}} returns rows that some viewers must not see. Use a builder that takes a grant.',
      unnamed: 'Name the table in a string here, so that its owner can be checked.',
      takenDown: 'Leave taken_down to the query builders.',
    },
  },
  create(context) {
    const file = relative(projectRoot, context.filename).replaceAll(sep, '/');
    if (exceptions.test(file)) return {};
    const feature = /^app\/features\/([^/]+)\//.exec(file)?.[1];
    const isQueryBuilder = queryBuilders.test(file);
    let canLock = false;

    /** @type {(node: import('eslint').JSSyntaxElement, table: string, isWrite: boolean) => void} */
    function checkTable(node, table, isWrite) {
      const owner = owners.get(table);
      if (!owner) return;
      const mayRead = isQueryBuilder || (feature === owner && !tablesWithHiddenRows.includes(table));
      if (isWrite ? feature !== owner : !mayRead)
        context.report({ node, messageId: isWrite ? 'write' : 'read', data: { table, owner } });
      else if (isWrite && !canLock && tablesOnThePage.includes(table))
        context.report({ node, messageId: 'unlocked', data: { table } });
    }

    /** @type {(node: import('eslint').JSSyntaxElement, text: string) => void} */
    function checkTakenDown(node, text) {
      if (/\btaken_down\b/.test(text) && !isQueryBuilder && !takenDownDeclarations.test(file))
        context.report({ node, messageId: 'takenDown' });
    }

    return {
      CallExpression({ callee, arguments: [first] }) {
        const method = callee.type === 'MemberExpression' && context.sourceCode.getText(callee.property);
        if (!method || !first || !(reads.test(method) || writes.test(method))) return;
        // A callback or a call is a subquery, and is checked when its own calls are visited.
        if (/^(ArrowFunction|Call)Expression$/.test(first.type)) return;
        const names = [...context.sourceCode.getText(first).matchAll(/['`](\w+)( as \w+)?['`]/g)];
        // `Array.from` and `Buffer.from` share a name with Kysely's method.
        if (names.length === 0 && method !== 'from' && feature)
          context.report({ node: first, messageId: 'unnamed' });
        for (const [, table = ''] of names) checkTable(first, table, writes.test(method));
      },
      TaggedTemplateExpression(node) {
        const sql = context.sourceCode.getText(node.quasi);
        for (const [, verb = '', table = ''] of sql.matchAll(
          /\b(delete\s+from|into|update|from|join)\s+"?(\w+)/gi,
        ))
          checkTable(node, table, !/^(from|join)$/i.test(verb));
      },
      ImportSpecifier(node) {
        const name = context.sourceCode.getText(node.imported);
        canLock ||= waysToLock.test(name);
        if (unfilteredBuilders.get(name)?.test(file) === false)
          context.report({ node, messageId: 'unfiltered', data: { name } });
      },
      Identifier: (node) => checkTakenDown(node, node.name),
      Literal: (node) => checkTakenDown(node, String(node.value)),
      TemplateElement: (node) => checkTakenDown(node, node.value.raw),
    };
  },
};
