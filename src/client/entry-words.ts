import { type Door, inWordsOf } from './door-words.js'
import type { InboxEntry } from './entry.js'
import type { LeftOut } from './left-out.js'

/** The queries that have a command of their own. `guild api` runs any other. */
const COMMANDS: Partial<Record<LeftOut['query'], string>> = {
  approval: 'approval view',
  context: 'read',
  party: 'party view',
  proposal: 'proposal view',
  quest: 'quest view',
  task: 'task view',
}

const ARGUMENTS: Partial<Record<LeftOut['query'], string>> = { context: 'roomId', tasks: 'partyId' }

/** A peer names its own things, and no shell may read such a name as more than one word. */
function asWord(id: string): string {
  return /^\w[\w-]*$/.test(id) ? id : 'ID'
}

function asCommand({ query, id, after }: LeftOut, host?: string): string {
  const command = after ? undefined : COMMANDS[query]
  const words = command
    ? [command, asWord(id)]
    : [
        'api',
        `query.${query}`,
        `-f ${ARGUMENTS[query] ?? 'id'}=${asWord(id)}`,
        after && `-f after=${after}`,
      ]
  return ['guild', ...words, host && `--at ${host}`].filter(Boolean).join(' ')
}

function asTool({ query, id, after }: LeftOut): string {
  const name = `"${asWord(id)}"`
  if (query === 'context') return `context(room: ${name}${after ? `, after: "${after}"` : ''})`
  if (['party', 'quest', 'task'].includes(query)) return `show(id: ${name})`
  return `read(name: "${query}", arguments: { ${ARGUMENTS[query] ?? 'id'}: ${name} })`
}

/** The entry, with the door's own commands or tools for what to do and for what was left out. */
export function entryInWordsOf(door: Door, entry: InboxEntry): InboxEntry {
  const host = entry.peer?.host
  const leftOut = entry.leftOut?.map((each) => ({
    ...each,
    readWith: door === 'cli' ? asCommand(each, host) : asTool(each),
  }))
  const item = { ...entry.item, summary: inWordsOf(door, entry.item.summary, host) }
  return { ...entry, item, ...(leftOut && { leftOut }) }
}
