import type { Sql } from '../../../../platform/database/client.js'
import type { InboxItem, Message, RelayTurn } from '../../../../platform/database/models.js'
import { causeOfTurn } from '../../../talk/relays/relays.js'
import { namesOf } from './links.js'
import type { OutgoingWords } from './words.js'

export type Item = InboxItem & { message: Message | null }

export function headingOfTurn(
  words: OutgoingWords,
  { round, stage }: RelayTurn,
  speaker: string,
): string {
  return stage ? words.stage(round, stage) : words.round(round, speaker)
}

async function callToSpeak(tx: Sql, words: OutgoingWords, item: Item, id: string): Promise<string> {
  const relay = await tx.relay.findUniqueOrThrow({ where: { id }, include: { turns: true } })
  const turn = relay.turns.find((each) => causeOfTurn(each) === item.cause)
  if (!turn) return words.relayCompleted(relay.topic)
  const nameOf = await namesOf(tx, [turn.speakerId])
  const lines = [
    words.callToSpeak(headingOfTurn(words, turn, nameOf(turn.speakerId)), relay.topic),
    turn.stance && words.stance(turn.stance),
    turn.closing && words.callToClose,
  ]
  return lines.filter(Boolean).join('\n')
}

/**
 * Says what an agent is mentioned for. The item's own summary is not used, since it is for its
 * recipient alone, and tells it to use the API.
 */
export async function callTextFor(tx: Sql, words: OutgoingWords, item: Item): Promise<string> {
  const { kind, relayId, taskId, message } = item
  if (relayId) return callToSpeak(tx, words, item, relayId)
  if (kind === 'COLLABORATION_SUM_UP') return words.callToSumUp
  if (kind === 'MESSAGE' && message) {
    return words.callToAnswer((await namesOf(tx, [message.senderId]))(message.senderId))
  }
  const task = taskId ? await tx.task.findUnique({ where: { id: taskId } }) : null
  return words.callToWork(task ? `${kind} ${task.code} ${task.title}` : kind)
}
