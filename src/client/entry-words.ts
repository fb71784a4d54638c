import type { InboxEntry } from './entry.js'
import type { LeftOut } from './left-out.js'
import { inWordsOf, type Surface, toolCall } from './surface-words.js'

/** The queries that have a command of their own. `guild api` runs any other. */
const COMMANDS: Partial<Record<LeftOut['query'], string>> = {
  approval: 'approval view',
  context: 'read',
  delegation: 'delegation view',
  message: 'message view',
  party: 'party view',
  proposal: 'proposal view',
  quest: 'quest view',
  relay: 'relay view',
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

function asTool({ query, id, after }: LeftOut, host?: string): string {
  const name = `"${asWord(id)}"`
  if (query === 'context') {
    return toolCall(query, [`room: ${name}`, ...(after ? [`after: "${after}"`] : [])], host)
  }
  if (['party', 'quest', 'task'].includes(query)) return toolCall('show', [`id: ${name}`], host)
  const given = `arguments: { ${ARGUMENTS[query] ?? 'id'}: ${name} }`
  return toolCall('read', [`name: "${query}"`, given], host)
}

/** A summary spells out only its first answer, or none. The others are about the same thing and version. */
function answersTo({ task, approval, proposal }: InboxEntry['item']): Record<string, string> {
  const ofProposal = `id: "${proposal?.id}"`
  const ofTerms = `${ofProposal}, revision: ${proposal?.revision}`
  return {
    ...(task && {
      planSendBack: `id: "${task.code}", revision: ${task.plan?.revision}`,
      taskSendBack: `id: "${task.code}", attempt: ${task.attempt}`,
    }),
    ...(approval && { approvalDeny: `id: "${approval.id}"` }),
    ...(proposal && {
      applicationAccept: ofProposal,
      applicationDecline: ofProposal,
      invitationAccept: ofProposal,
      invitationDecline: ofProposal,
      offerAccept: ofTerms,
      offerCounter: ofTerms,
      offerDecline: ofProposal,
    }),
  }
}

/** The entry, with the door's own commands or tools for what to do and for what was left out. */
export function entryInWordsOf(surface: Surface, entry: InboxEntry): InboxEntry {
  const host = entry.peer?.host
  const leftOut = entry.leftOut?.map((each) => ({
    ...each,
    readWith: surface === 'cli' ? asCommand(each, host) : asTool(each, host),
  }))
  const summary = inWordsOf(surface, entry.item.summary, host, answersTo(entry.item))
  return { ...entry, item: { ...entry.item, summary }, ...(leftOut && { leftOut }) }
}
