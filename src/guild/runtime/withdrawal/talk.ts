import type { Collaboration, RelayTurn } from '../../../platform/database/models.js'
import type { Step } from '../../kernel/command.js'
import { byId } from '../../kernel/graphql/context.js'
import { causeOfTurn } from '../../talk/relays/relays.js'
import { rule, whileFound } from './rule.js'

// These rules say whether an item about a collaboration, a relay or a brake still stands.

async function readCollaborations(
  { tx }: Step,
  ids: string[],
): Promise<Map<string, Collaboration>> {
  return byId(await tx.collaboration.findMany({ where: { id: { in: ids } } }))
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

async function readOpenTurns({ tx }: Step, ids: string[]): Promise<Map<string, RelayTurn>> {
  const turns = await tx.relayTurn.findMany({ where: { relayId: { in: ids }, status: 'SPEAKING' } })
  return new Map(turns.map((turn) => [turn.relayId, turn]))
}

export const toSpeak = rule(readOpenTurns, (turn, { cause }) => cause === causeOfTurn(turn))

/** The subject is a room that was braked, or an agent that has passed its hourly limit. */
export const toRelease = whileFound(async ({ tx }, ids) => {
  const rooms = await tx.room.findMany({ where: { id: { in: ids }, brakedAt: { not: null } } })
  const limits = await tx.wakeLimit.findMany({
    where: { agentId: { in: ids }, reachedAt: { not: null } },
  })
  return byId<{ id: string }>([...rooms, ...limits.map(({ agentId }) => ({ id: agentId }))])
})
