import type { Collaboration, RelayTurn } from '../../../platform/database/models.js'
import { byId } from '../../kernel/graphql/context.js'
import type { Step } from '../../kernel/step.js'
import { collaborationsById } from '../../talk/collaborations/collaboration-store.js'
import { relaysById } from '../../talk/relays/relay-store.js'
import { causeOfTurn } from '../../talk/relays/relays.js'
import { brakedAmong } from '../../talk/rooms/brake-store.js'
import { rule, whileFound } from './rule.js'

// These rules say whether an item about a collaboration, a relay or a brake still stands.

function readCollaborations(step: Step, ids: string[]): Map<string, Collaboration> {
  return byId(collaborationsById(step, ids))
}

/** The coordinator's part lasts until it is asked to sum up. An item that has passed to a member stays too. */
export const toAnswerInCollaboration = rule(readCollaborations, (collaboration, item) => {
  const { status, mode, agentIds, awaitedIds } = collaboration
  if (status !== 'OPEN') return false
  const coordinates = mode === 'PARALLEL' && agentIds[0] === item.recipientId
  return (
    coordinates || awaitedIds.includes(item.recipientId) || !agentIds.includes(item.recipientId)
  )
})

export const toSumUp = rule(readCollaborations, ({ status }) => status === 'SUMMING_UP')

function readOpenTurns(step: Step, ids: string[]): Map<string, RelayTurn> {
  const turns = relaysById(step, ids).flatMap((relay) => relay.turns)
  const open = turns.filter((turn) => turn.status === 'SPEAKING')
  return new Map(open.map((turn) => [turn.relayId, turn]))
}

export const toSpeak = rule(readOpenTurns, (turn, { cause }) => cause === causeOfTurn(turn))

/** The subject is a room that was braked, or an agent that has passed its hourly limit. */
export const toRelease = whileFound((step, ids) =>
  byId(brakedAmong(step, ids).map((id) => ({ id }))),
)
