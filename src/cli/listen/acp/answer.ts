import type { ActiveRun } from '../../../client/active-run.js'
import { Refused } from '../../../client/errors.js'
import { mutations } from '../../../client/generated/operations.js'
import type { MessageDestination } from '../../../client/generated/types.js'
import type { InboxEntry } from '../../../client/inbox.js'
import { operation } from '../../../client/operation.js'
import { scrub } from '../../../client/scrub.js'
import { sendable, startOf } from '../../../client/transcript-queue.js'

/** An agent ends with this to stay silent, as it should after thanks. */
export const NO_REPLY = 'NO_REPLY'

export const LONGEST_MESSAGE = 20_000

type Item = InboxEntry['item']

const ASKING: readonly Item['kind'][] = ['MESSAGE', 'RELAY_TURN', 'COLLABORATION_SUM_UP']

/** A run's items share a room, so one answer serves them all. A collaboration waits for its own. */
export function itemToAnswer(entries: readonly InboxEntry[]): Item | undefined {
  const asking = entries.map(({ item }) => item).filter((item) => ASKING.includes(item.kind))
  const answerable = asking.filter((item) => item.room && (item.party || item.message))
  return answerable.findLast((item) => item.collaboration) ?? answerable.at(-1)
}

/** Models put it after a sentence, or in quotation marks or a code block. */
export function isSilence(words: string): boolean {
  const sentences = words.replace(/[*`"']/g, '').split(/[\n.!?。！？]/)
  const last = sentences.findLast((sentence) => sentence.trim() !== '') ?? ''
  return words.trim() === '' || last.trim().toUpperCase() === NO_REPLY
}

interface OwnMessage {
  id: string
  replyTo: { id: string } | null
}

const latestMessages = operation<
  { messages: { nodes: OwnMessage[] } } | null,
  { roomId: string; senderId: string }
>(`query LatestMessages($roomId: ID!, $senderId: ID!) {
  room(id: $roomId) { messages(senderId: $senderId, last: 20) { nodes { id replyTo { id } } } }
}`)

/** A reply to some other message answers that one, and may come from another listener's run. */
function isAnswer({ replyTo }: OwnMessage, entries: readonly InboxEntry[]): boolean {
  if (!replyTo) return true
  return entries.some(
    ({ item }) => item.relay || item.collaboration || item.message?.id === replyTo.id,
  )
}

function destinationOf({ party, room, message }: Item): MessageDestination {
  if (party) return { partyId: party.id }
  return room?.kind === 'HALL' ? { hall: true } : { actorId: message?.sender.id }
}

/**
 * Call this before the prompt. It returns a function that posts the agent's last words, unless the
 * agent has answered in the room since, by whatever tool or command.
 */
export async function prepareAnswer(
  run: ActiveRun,
  agentId: string,
  secrets: readonly string[],
): Promise<(lastWords: string) => Promise<void>> {
  const { guild, signal } = run
  const item = itemToAnswer(run.entries)
  if (!item?.room) return async () => {}
  const where = { roomId: item.room.id, senderId: agentId }
  // An outage must not throw away a turn that has been paid for. The run's end stops the retries.
  const patiently = { signal, retries: Infinity }
  async function ownMessages(): Promise<OwnMessage[]> {
    return (await guild.query(latestMessages, where, patiently))?.messages.nodes ?? []
  }
  const earlierIds = (await ownMessages()).map(({ id }) => id)

  return async (lastWords) => {
    if (isSilence(lastWords)) return
    const since = (await ownMessages()).filter(({ id }) => !earlierIds.includes(id))
    if (since.some((message) => isAnswer(message, run.entries))) return
    const input = {
      to: destinationOf(item),
      text: fitting(scrub(lastWords, [run.token, ...secrets])),
      replyToId: item.collaboration?.message?.id ?? item.message?.id,
    }
    try {
      await guild.mutate(mutations.messageSend, { input }, patiently)
      run.report({ kind: 'NOTE', text: 'Its last words were posted as the answer.' })
    } catch (error) {
      // The room may have closed, or the floor passed on. Another run would fare no better.
      if (!(error instanceof Refused)) throw error
      run.report({ kind: 'ERROR', text: `Its last words could not be posted. ${error.message}` })
    }
  }
}

function fitting(words: string): string {
  const text = sendable(words).trim()
  return text.length > LONGEST_MESSAGE ? `${startOf(text, LONGEST_MESSAGE - 1)}…` : text
}
